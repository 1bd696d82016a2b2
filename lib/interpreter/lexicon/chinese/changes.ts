import type { Lexicon } from "../tags";

/** How a trip in hand is changed: its days, who goes, and what is needed. */
export const CHINESE_CHANGES: Lexicon = {
  "step:-1": "前一天, 前一晚, 头一天晚上",
  "step:1": "第二天, 隔天, 次日, 后一天, 隔日, 转天",
  "step:-7": "前一周, 前一个星期, 前一个礼拜",
  "step:7": "下一周, 下一个星期, 后一周, 再下一周, 后一个星期",
  thatDay: "那天, 那一天",
  eachEnd: "前后各",
  minutes: "分钟",
  "holiday:lunar_eve": "除夕, 大年三十",
  "holiday:lunar_new_year": "春节, 大年初一, 农历新年",
  "holiday:qingming": "清明, 清明节",
  "holiday:dragon_boat": "端午, 端午节",
  "holiday:mid_autumn": "中秋, 中秋节",
  "holiday:easter": "复活节",
  "holiday:thanksgiving": "感恩节",
  "holiday:mothers": "母亲节",
  same: "相同, 照旧",
  change: "说错了, 打错了, 写错了, 搞错了, 我是说, 应该是, 改从, 挪到, 推到, 延到, 调到",
  unfit: "不行, 不方便, 走不了, 没空, 有事, 太长, 太短, 不够, 来不及",
  enough: "就够, 就够了, 够了",
  arranged:
    "订好了, 解决了, 搞定了, 自己解决, 自己订, 我自己订, 我自己订好了, 自己订好了, 我自己解决, 我自己找",
  hosted: "住朋友家, 住亲戚家, 住同学家, 住家里, 住在朋友家, 住在亲戚家",
  carless: "不开车了, 不自驾了, 不租车了",
  alone: "剩我一个, 就我一个, 只剩我",
  more: "多订, 多要, 多开,  多玩, 多留, 多呆, 多租, 续, 再待, 再玩",
  fewer: "少玩, 少待, 缩短, 减",
  joining:
    "也要去, 也想去, 也一起, 也要一起, 也想一起, 也要来, 也跟着, 也跟我, 也加入, 要加入, 跟我一起, 跟我们一起",
  absent: "不能去, 不能来, 没法去, 来不成, 去不成, 请不到假, 请不了假, 退出",
  "unit:companion": `我姐, 我哥, 我妹, 我弟, 婆婆, 公公, 岳母, 岳父, 奶奶, 爷爷, 外婆, 外公, 闺蜜, 室友,
    同学, 表姐, 表妹, 表哥, 表弟, 媳妇, 对象, 我爸妈`,
  plural: "我爸妈",
  ownRoom: "一人一间, 每人一间, 各住一间, 分开住, 各自一间, 分房",
};
