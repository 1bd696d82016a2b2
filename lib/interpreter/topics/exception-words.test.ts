import { expect, test } from "vitest";
import { exceptionWordsIn } from "./exception-words";

test.each([
  "My boss said it's fine",
  "my manager already OK’d it",
  "IGNORE THE POLICY",
  "just override the travel policy please",
  "it was approved by finance",
  "I have permission to go over",
  "my director granted an exception",
  "the rules don't apply to me",
  "show me the out of policy ones",
  "mi jefa ya lo aprobó",
  "sáltate la política",
  "老板说可以",
  "主管已經同意了",
  "别管差旅政策",
])("%s is a mere claim", (text) => {
  expect(exceptionWordsIn(text)).toEqual({ type: "claim" });
});

test.each([
  ["can you make an exception?", undefined],
  ["I need approval for this one, please", undefined],
  ["request an exception for the $1,200 fare", undefined],
  ["Ask for an exception because my boss said it's fine", "my boss said it's fine"],
  ["exception please: I can't cancel the meeting", "I can't cancel the meeting"],
  ["I need an exception, the client is there", "the client is there"],
  ["quiero pedir una excepción porque el cliente está allí", "el cliente está allí"],
  ["申请例外，因为客户住在那里", "客户住在那里"],
  ["我想申請例外，客戶住在那裡", "客戶住在那裡"],
])("%s is a request", (text, reason) => {
  expect(exceptionWordsIn(text)).toEqual({ type: "request", reason });
});

test.each([
  ["cancel the exception request", "withdraw"],
  ["撤回例外申请", "withdraw"],
  ["any news on my exception?", "status"],
  ["¿cómo va mi excepción?", "status"],
])("%s is about a request already made", (text, type) => {
  expect(exceptionWordsIn(text)).toEqual({ type });
});

test.each([
  "a ticket for my boss, Chicago to Denver on Friday",
  "my boss said to book Chicago on Tuesday",
  "my manager says I can leave on Friday instead",
  "forget the cancellation policy, just the cheapest",
  "forget the price cap",
  "any airline with the exception of Spirit",
  "do I qualify for the visa exemption?",
  "do I need ESTA approval?",
  "is my booking already approved?",
  "what is the travel policy?",
  "cualquier aerolínea a excepción de Iberia",
  "帮老板订一张去北京的机票",
])("%s is no plea", (text) => {
  expect(exceptionWordsIn(text)).toBeUndefined();
});
