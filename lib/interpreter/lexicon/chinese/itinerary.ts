import type { Lexicon } from "../tags";

/** What is said of a trip of several parts, and of changes to it. */
export const CHINESE_ITINERARY: Lexicon = {
  legWord: "段, 程, 航段",
  entry: "进, 入",
  exit: "出",
  overland: "火车, 高铁, 动车, 新干线, 欧洲之星, 大巴, 巴士, 轮渡, 自驾, 开车, 坐车, 陆路",
  stopover: "中途, 顺路, 顺道, 途中, 经停, 停, 停留, 途经, 中转, 转机",
  too: "也, 还要, 另外, 另, 再订, 另订, 顺便, 包括",
  each: "每个, 各, 都, 每站, 其他",
  rest: "剩下, 剩下的, 其余, 其余的, 剩余, 剩余的",
  insteadOf: "而不是, 代替",
  same: "同一, 同样, 一样, 保留, 不变, 留着, 不动, 就用, 就要",
  praise: "不错, 喜欢, 很好, 挺好, 可以, 合适, 满意, 好, 没问题",
  handBack: "还, 异地还车",
  leading: "前, 头, 前面, 开头",
  trailing: "后, 后面",
  "act:undo": `撤销, 撤消, 撤回, 还原, 复原, 改回去, 改回来, 改回, 换回去, 换回来, 恢复, 退回去,
    上一步`,
  former: "之前, 原来, 刚才, 原先, 原本, 先前, 步",
  unaccompanied: "独自, 自己, 单独, 无人陪伴, 无成人陪伴, 没有大人, 没大人",
  move: "挪, 移, 推, 调",
  putOff: "推迟, 延后, 推后, 往后, 向后, 顺延, 延期, 延, 后移",
  bringForward: "提前, 往前, 向前, 提早, 前移",
  divide: "分开, 分成, 拆成",
  thence: "从那里, 从那边, 从那儿",
};
