import { describe, expect, test } from "vitest";
import { asksForPerson, hingesOnVisa, isFrustrated, onlyMentionsPerson } from "./cues";

const lines = (text) => text.trim().split(/\s*\|\s*|\n\s*/);

/** The sentences that the detector gets wrong, so that a failure names them all. */
const wrong = (detect, expected, text) => lines(text).filter((it) => detect(it) !== expected);

describe("frustration", () => {
  test("is heard in English", () => {
    const said = `
      you've gotten it wrong every time | you never get my dates right | How is this so complicated
      You really are no help | I said BOSTON, not Austin!! | stop giving me the same options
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
      I've been at this for an hour and you still can't get it right | I'm extremely frustrated with the results
      Seriously, what is the point of you? | This is beyond frustrating | I'm so sick of this
      you are the worst assistant ever | Why do you keep showing me Denver??
      that's not what I asked, again | I can't deal with this anymore | oh for crying out loud
      what a useless piece of software | you clearly have no idea what you're doing
      I'm getting nowhere with you | Stop it. Just stop. You're making it worse
      this is getting old | I am VERY unhappy with this | none of this is helpful
      are you broken? | this is bullshit | god this is annoying | you suck | terrible service
      I've asked you twice now | nothing you say makes sense | so annoying
      I'm really pissed off now | this is stupid | Forget it, you can't do anything right
      you are wasting my time | this isn't helping at all`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is heard in Spanish", () => {
    const said = `
      esto es ridículo | eres un inútil | no me entiendes | No sirves para nada | qué porquería
      ya te lo dije tres veces | estoy harto de esto | ¡¡no es lo que pedí!! | pésimo servicio
      me estás haciendo perder el tiempo | estoy muy frustrada | este bot es una basura
      cuántas veces tengo que repetirlo | vete a la mierda | no entiendes nada | esto no funciona
      me tienes harta | joder, otra vez lo mismo | qué asistente tan tonto | esto es el colmo
      es como hablarle a una pared | llevo media hora con esto y nada | me estoy desesperando
      no me estás ayudando en nada | qué desastre de servicio | ya estoy cansado de esto
      esto es una tomadura de pelo | eres tonto o qué | no hay manera contigo | me tienen harto
      ¡qué frustrante! | otra vez con lo mismo, por dios | esto no sirve
      te lo he dicho mil veces | estoy hasta las narices | vaya mierda de bot
      no entiendes lo que te digo | qué mal funciona esto`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is heard in Chinese, in either script", () => {
    const said = `
      你真没用 | 你怎么听不懂啊 | 气死我了 | 我都说了三遍了 | 什么破系统 | 太离谱了 | 我受够了
      浪费我的时间 | 答非所问 | 我要投诉 | 你是不是傻 | 煩死了 | 這個機器人太爛了 | 我很生氣
      你到底有沒有在聽 | 一点用都没有 | 怎么又错了！！ | 你们的服务太差了 | 真让人崩溃 | 垃圾
      搞了半天还是不行 | 跟你说话真费劲
      你怎么这么笨 | 真是服了 | 我真的很不满意 | 说了多少次了 | 你根本没听我说 | 这也太难用了吧
      烦死人了 | 能不能好好回答 | 你们这什么破客服 | 我快被你气疯了 | 完全没有帮助 | 太讓人失望了
      你在说什么鬼 | 怎么老是搞错`;
    expect(wrong(isFrustrated, true, said)).toEqual([]);
  });

  test("is not heard in a dislike, an oath, a denial or a name", () => {
    const said = `
      I always pick the wrong airport in London | the wifi there was useless | 我老是搞错日期
      how hard is it to get to the airport | I'm furious at United, not them again
      my kids are driving me crazy, I need a vacation | are you kidding, that's a steal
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
      转机太浪费时间，要直飞 | 我妈的生日
      I hate layovers so much | the hotel was a nightmare last time
      my boss is furious, I need to get to Denver | that's insane, so cheap
      no stupid early flights | I'm sick, can I cancel? | I'm annoyed with Delta, anyone else
      this is perfect | is this the worst time to go? | you don't have anything earlier?
      you don't work on Sundays? | traffic is terrible so near the airport
      I'm tired, just book the first | hell yes | crap, I meant Friday | damn, that's expensive
      I asked for a window seat | the app said my flight is delayed
      somewhere without annoying kids | this is a disaster relief trip to Haiti
      I have a broken leg, aisle please | it's a painful layover | a room with a washing machine
      ok ok | ugh, 6am? anything later | this is impossible to beat
      I don't get it, is the tax included? | why is it so expensive
      you can't even get there nonstop? | I'm going to Bad Homburg
      the terrible thing is I have to be back by Monday
      el vuelo anterior fue un desastre | estoy cansada, algo directo | no me gusta ese hotel
      qué caro | mi jefe está furioso, necesito salir hoy | no entiendo | el tráfico es horrible
      esto es perfecto | viajo con mi gerente | hotel con buen servicio al cliente
      我不喜欢转机 | 太贵了 | 上次的酒店很糟糕 | 我有点累，要直飞 | 你们有没有便宜的
      您好，我想订票 | 我不明白这个价格 | 别太差就行 | 我怕孩子烦 | 你说的差价是多少
      我和经理一起出差 | 好的谢谢你`;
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

test("a party, a cabin, a place or an airline's past is no call for a person", () => {
  const wishes = `switch this to 2 people | put us in a room with 2 people | prefiero ejecutiva
    pásame a ejecutiva | Not United, I had a terrible experience with them | 我想去死海 | 去死亡谷`;
  expect(wrong((text) => asksForPerson(text) || isFrustrated(text), false, wishes)).toEqual([]);
});

test("a visa is told from a Visa", () => {
  const permits = `does my son need a visa? | Delhi on May 3, I don't have a visa yet
    only if my ESTA comes through | ¿necesito visado? | todavía no tengo visa | 我还没有签证 | 去日本要簽證嗎`;
  expect(wrong(hingesOnVisa, true, permits)).toEqual([]);
  const cards = "can I pay with Visa? | my Visa card | ¿aceptan Visa? | 可以刷visa吗 | esta semana";
  expect(wrong(hingesOnVisa, false, cards)).toEqual([]);
});

test("the longest message there can be, as one word, is read like any other", () => {
  expect(isFrustrated(`${"fk".repeat(1990)}. You are useless`)).toBe(true);
});

test.each([
  "I'm taking my business elsewhere",
  "You just lost a customer",
  "I will be disputing the charge",
  "I expected better from you",
  "I was charged twice",
  "Es la última vez que reservo con ustedes",
  "Me cobraron dos veces",
  "我去别家订了",
])("%s is a complaint, though a polite one", (text) => {
  expect(isFrustrated(text)).toBe(true);
});

test.each(["Is there a number I can call?", "Who's in charge over there?", "有没有电话可以打"])(
  "%s asks for a person without naming one",
  (text) => {
    expect(asksForPerson(text)).toBe(true);
  },
);
