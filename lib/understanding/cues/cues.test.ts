import { describe, expect, test } from "vitest";
import { asksForPerson, hingesOnVisa, isFrustrated, onlyMentionsPerson } from "./cues";

const lines = (text) => text.trim().split(/\s*\|\s*|\n\s*/);

/** The sentences that the detector gets wrong, so that a failure names them all. */
const wrong = (detect, expected, text) => lines(text).filter((it) => detect(it) !== expected);

describe("frustration", () => {
  test("is heard in English", () => {
    const said = `
      this is useless | You're completely useless. | this bot is so dumb | what a joke
      I've told you three times already | how many times do I have to say it
      you are not listening to me | you don't understand anything | Ugh, this is so frustrating
      I'm getting really annoyed | WTF | this sucks | stupid machine | worst service ever
      you keep asking me the same thing | we're going around in circles | are you kidding me?!
      this is a complete waste of time | stop wasting my time | I give up | f*** this
      I ALREADY TOLD YOU | no no no, that's not what I asked for | ughhh wrong again
      I am sick and tired of repeating myself | why is this so hard | thanks for nothing
      nothing works!!! | for the third time, CHICAGO | this is sooo ridiculous | I hate this app
      You've been no help at all | honestly this has been a nightmare | you people are clueless
      It's like talking to a brick wall | you just don't get it | I can't believe how bad this is
      This is not working | I'm so done with this | I'm about to lose it | useless piece of junk
      do you even read what I write? | This is the worst. | you're really starting to annoy me
      I've been at this for an hour and you still can't get it right | I'm extremely frustrated with the results`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is heard in Spanish", () => {
    const said = `
      esto es ridículo | eres un inútil | no me entiendes | No sirves para nada | qué porquería
      ya te lo dije tres veces | estoy harto de esto | ¡¡no es lo que pedí!! | pésimo servicio
      me estás haciendo perder el tiempo | estoy muy frustrada | este bot es una basura
      cuántas veces tengo que repetirlo | vete a la mierda | no entiendes nada | esto no funciona
      me tienes harta | joder, otra vez lo mismo | qué asistente tan tonto | esto es el colmo
      es como hablarle a una pared | llevo media hora con esto y nada | me estoy desesperando`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is heard in Chinese, in either script", () => {
    const said = `
      你真没用 | 你怎么听不懂啊 | 气死我了 | 我都说了三遍了 | 什么破系统 | 太离谱了 | 我受够了
      浪费我的时间 | 答非所问 | 我要投诉 | 你是不是傻 | 煩死了 | 這個機器人太爛了 | 我很生氣
      你到底有沒有在聽 | 一点用都没有 | 怎么又错了！！ | 你们的服务太差了 | 真让人崩溃 | 垃圾
      搞了半天还是不行 | 跟你说话真费劲`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is not heard in a dislike, an oath, a denial or a name", () => {
    const said = `
      I hate red-eyes | damn good hotel | I hate this hotel, show me another | that flight is awful
      the last hotel was terrible, so something nicer | I'm not frustrated, just in a hurry
      you're not useless at all | this is a ridiculous price | I'm mad about Italy | no no, the second one
      SFO TO JFK TOMORROW | BOOK IT!!! | I'm tired of layovers | long layovers are a waste of time
      hotel near Hell's Kitchen | flight to Mad River | I already said Friday | omg that's perfect!!
      I fly there three times a year | I don't understand the fare rules | Friday doesn't work for me
      this is the last time I can leave | my laptop is broken, I need a hotel with a business center
      the service at that hotel was horrible | middle seats suck | you're the best | holy shit that's cheap
      it doesn't work | what's wrong with the first one? | I tried that hotel three times and loved it
      odio los vuelos nocturnos | ese hotel es horrible | no estoy enojado | estoy harto de las escalas
      no entiendo la tarifa | un hotel de puta madre | viajo tres veces al año | el viernes no me sirve
      qué barato, increíble!! | 我讨厌红眼航班 | 这个酒店太差了，换一个 | 我没生气 | 我要去出差
      麻烦你帮我订机票 | 你们差不多几点下班 | 给我妈的机票 | 我没用过这个航空公司 | 不要差评多的酒店
      转机太浪费时间，要直飞 | 我妈的生日`;
    expect(wrong(isFrustrated, false, said)).toEqual([]);
  });
});

test("a request for a person is told from a mention of one", () => {
  const requests = `
    agent | AGENT AGENT AGENT | get me a person | can I speak to a manager? | human please
    put me through to someone | I want to talk to a real human being | is there anyone I can talk to
    flight to Paris on May 3, and get me an agent | I don't want to talk to a bot | transfer me to support
    pásame con un asesor | quiero hablar con alguien | necesito una persona de verdad
    转人工 | 我要找人工客服 | 叫你们经理来 | 我想跟真人說話 | 請幫我轉接專人`;
  expect(wrong(asksForPerson, true, requests)).toEqual([]);
  const others = `
    one person | a room for one person please | I need to talk to my manager first | una persona
    add another person | para una persona, por favor | 一个人 | 我要行政套房 | two people`;
  expect(wrong(asksForPerson, false, others)).toEqual([]);
  const mentions = "are you a real person? | I'm a travel agent | 你是人工智能吗 | ¿eres humano?";
  expect(wrong(onlyMentionsPerson, true, mentions)).toEqual([]);
});

test("a visa is told from a Visa", () => {
  const permits = `does my son need a visa? | Delhi on May 3, I don't have a visa yet
    only if my ESTA comes through | ¿necesito visado? | todavía no tengo visa | 我还没有签证 | 去日本要簽證嗎`;
  expect(wrong(hingesOnVisa, true, permits)).toEqual([]);
  const cards = "can I pay with Visa? | my Visa card | ¿aceptan Visa? | 可以刷visa吗 | esta semana";
  expect(wrong(hingesOnVisa, false, cards)).toEqual([]);
});
