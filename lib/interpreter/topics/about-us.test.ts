import { expect, test } from "vitest";
import { readServiceTopics } from "./about-us";

// Model-labelled.
const SAID = {
  identity: `are you a bot? | r u real | Am I talking to a real person or a machine | who are you?
    ¿Eres humano? | 你是真人嗎 | 你是不是AI`,
  card: `is my card safe with you? | do you store my credit card details | is it secure to pay here
    ¿es seguro pagar aquí? | ¿guardan mi tarjeta? | 我的信用卡安全嗎`,
  waysToPay: `can I pay with paypal? | do you take Apple Pay | I'd like to use my miles | how do I pay?
    which payment methods are there | ¿puedo pagar en efectivo? | 可以用支付寶嗎`,
  data: `delete my data | please close my account | what do you do with my personal information?
    GDPR request | quiero borrar mis datos | 請刪除我的資料 | 你们的隐私政策
    cancel my account | cancelar mi cuenta | 取消我的賬戶`,
  protection: `am I protected if you go bust? | is it ATOL protected | is this a package holiday?
    is my money protected?
    what if the agency goes bankrupt | ¿estoy protegida si quiebran? | 如果你們倒閉了怎麼辦`,
  "": `is this real leather? | are you real sure about that | what are you showing me
    use my card | keep my card on the same booking | use my account's home airport
    delete the hotel | is the area safe? | I want a hotel with privacy | get me a person
    un coche con seguro, pago con tarjeta | 删除酒店 | I want a package holiday
    cancel my trip | is the beach protected from the wind | when do I pay?
    I will take the hotel 2 miles from the center | add my miles number
    am I protected if my flight is delayed?`,
};

test.each(
  Object.entries(SAID).flatMap(([topic, lines]) =>
    lines.split(/[|\n]/).map((line) => [line.trim(), topic]),
  ),
)("%s is about %j", (typed, topic) => {
  expect(readServiceTopics(typed).join()).toBe(topic);
});
