# Simplified Chinese, written by a language model. en.yaml explains the keys.
# Each value stays on one line, since YAML would put a space at a line break.

comma: 、

words: {crop: 作物, farm: 农场, barn: 谷仓, field: 田地, livestock: 牲畜}

names:
  Heartland, letter edition: 务农争地（字母版）
  Heartland, balanced: 务农争地（平衡版）
  Heartland, closed farms: 务农争地（封闭农场版）
  Heartland duel: 务农争地（双人对决）
  Heartland with a market: 务农争地（市场版）
  Heartland, six crops: 务农争地（六种作物）
  Heartland patchwork: 务农争地（拼布版）
  Heartland valley: 务农争地（河谷版）
  Heartland together: 务农争地（合作版）
  Little Heartland: 务农争地（儿童版）
  Wheat: 小麦
  Beets: 甜菜
  Rapeseed: 油菜
  Corn: 玉米
  Potatoes: 马铃薯
  Grapes: 葡萄
  Carrots: 胡萝卜
  Peas: 豌豆
  Sunflowers: 向日葵
  Flowers: 鲜花
  Scarecrow: 稻草人
  Landowner: 大地主
  Miller: 磨坊主
  Herder: 牧人
  Seed keeper: 留种人
  Fair shares: 人人有份
  Good neighbours: 好邻居

page: 第 {page} 页，共 {pages} 页
rulers: 请按 100% 打印：两把标尺均应为 50 毫米
paper: "{paper} 纸"
mount: 把整页裱在纸板上，压平晾干后再裁切。
mount_card: 把整页裱在薄卡纸上，压平晾干后再剪开。
mount_labels: 先把牲畜标签整张裁下。
mount_livestock: 牲畜板块要在背面贴好标签之后再裁开。
marks_lightburn: LightBurn：请用 Print and Cut 功能对准两个十字标记。
marks_silhouette: Silhouette 定位标记：内缩 {inset} 毫米，长度 {length} 毫米，线宽 {thickness} 毫米。
join: 带粘贴边的部分请先裁下拼好，再整体裱在纸板上。
flip_long: 双面打印，沿长边翻转。
flip_short: 双面打印，沿短边翻转。
fold: 沿虚线向后对折，中间夹入纸板粘牢，再从正面裁切。
fold_card: 沿虚线向后对折，中间夹入薄卡纸粘牢，再从正面剪开。
flap: "{board}第 {part} 块：把这条粘贴边粘在第 {other} 块下面"

field: 田地
barn: 谷仓
track: 计分轨
end: 最后一轮
end_note: "{if_company:末位玩家行动后结束|游戏结束}"
cover: 备用牌堆
cover_note: 最后再抽这里的板块
start: 起始
for_players: "{counts} 人"
barn_key: 按人数查看对应的行
barn_farm: 农场
barn_livestock: 牲畜
animals: {cow: 牛, pig: 猪, chicken: 鸡, sheep: 羊, horse: 马, duck: 鸭}

edition_version: 版本 {version}
edition_author: 作者：{author}
rules_subtitle: "{counts} 人游戏规则"
rules_credit: Heartland 由 Jeffrey D. Allers 设计。本版是非官方的爱好者版本，文字和图案均为自制；经典套装的板块配比和各图板为推测还原。
goal: 在田地上叠放板块，把同种作物连成大片{if_barn:；推进谷仓，赢得农场{if_livestock:和牲畜}}。{if_rivals:最终得分最高者获胜{if_target:；有目标分时，达到目标分即获胜}|最终{if_company:全队的总分|得分}达到目标分即获胜}。作物相同、边与边相连的格子构成一个区域，不论高低；田地上印好的格子同样算数。
gap_tree: 画着树的位置是田地的空缺，不算格子，不能放板块{if_barn:，也不能建农场}。
gap: 田地上没有作物{if_bare:、也不是空地}的位置是空缺，不算格子，不能放板块{if_barn:，也不能建农场}。
parts_title: 游戏配件
part_large: 大板块 {count} 块
part_small: 小板块 {count} 块
part_end: “最后一轮”板块 {count} 块
part_cover: “备用牌堆”板块 {count} 块
part_livestock: 牲畜 {count} 块
part_farm: 农场 {count} 个
part_cube: 方块 {count} 个
part_marker: 计分标记 {count} 个
part_player: 玩家板块 {count} 块
part_start: 起始标记 {count} 个
parts: 图板：{boards}。大板块有{if_shapes:多|两}格{if_small:，小板块只有一格}。每格画着一种作物{if_wilds:或百搭}{if_barn:，有的还带圆点，用来推进谷仓}。
parts_bags: 另请自备{if_reserve:两|一}个不透明的布袋。
making_title: 初次游戏之前
making: 请把配件裱在 1.5 至 2 毫米厚的纸板上，以便看清高度。{if_barn:方块、计分标记、农场|计分标记}{if_company:和起始标记}可以用木质棋子代替。
making_duplex: 配件的背面已经印好，从正面裁开即可。{if_barn:方块、计分标记、农场|计分标记}{if_company:和起始标记}可以用木质棋子代替。
making_fold: 带虚线的页面沿虚线对折，中间夹入 1.5 至 2 毫米厚的纸板粘牢；其余页面裱在同样的纸板上。然后从正面裁切。
making_label_sheet: 每片牲畜板块先整片裁下，再把配套的整张标签（印有分值范围）贴在它的背面，种类要对应。贴好之后再逐块裁开。
making_livestock: 把每张牲畜标签（印有种类和分值范围）贴在同种牲畜板块的背面。
making_corner: 裁切内角时，把刀尖放在角上，分别沿两条边向外切，以免切进板块。
setup_title: 游戏准备
setup_players: "{if_company:每人拿取同一图形的全套配件|拿取配件}：{if_high_scores:两块}玩家板块、计分标记（放在 0 分处）{if_barn:、农场和方块（谷仓每列的第 0 行各放一个）}。{if_small:再把自己的小板块正面朝上摆好：{small}。}"
setup_pile: 洗混 {large} 块大板块，按下表移除一部分，不得查看。{if_reserve:再取 {reserve} 块与“最后一轮”板块洗混，压在“备用牌堆”板块下面。}{if_company:每人暗}抽 {hand} 块作为手牌，其余背面朝上作为牌堆{if_reserve:|，“最后一轮”板块压在最下面}。
setup_whole_pile: 洗混 {large} 块大板块。{if_reserve:取 {reserve} 块与“最后一轮”板块洗混，压在“备用牌堆”板块下面。}{if_company:每人暗}抽 {hand} 块作为手牌，其余背面朝上作为牌堆{if_reserve:|，“最后一轮”板块压在最下面}。
setup_bag: 叠成牌堆会暴露形状，所以把 {large} 块大板块放进布袋摇匀。形状也摸得出来，因此抽取时不要看，先碰到哪块就拿哪块。{if_removal:按下表的数量把板块移入盒中并盖好，谁都不得查看。}{if_reserve:把 {reserve} 块移入另一个布袋作为备用牌堆，不得查看，再放入“最后一轮”板块摇匀。|把“最后一轮”板块放在布袋旁边。}{if_company:每人}从{if_reserve:第一个}布袋抽 {hand} 块作为手牌{if_company:；手牌要始终遮好，连背面也不让别人看到}。
setup_livestock: 把牲畜按种类分别洗混，分值朝下。谷仓每列上方每种各叠一块，从上到下依次为：{animals}。
setup_start: 选一位玩家拿取起始标记（此后不再传递），由其开始，按顺时针轮流行动。其右手边的玩家是末位玩家。
shown_gap: 空缺
shown_pile: 牌堆
shown_bag: 布袋
shown_seat: "{if_company:每位玩家|你的}面前"
shown_hand: 手牌{if_company:（保密）}
shown_small: 小板块
shown_farms: 农场
shown_player: 玩家板块
table_players: 人数
table_remove: 移除
table_farms: 农场行
table_livestock: 牲畜行
place_title: 每个回合：1. 放置一块板块
place_level: "{if_small:大板块、小板块任选其一|选一块板块}，对齐格子放在田地上，或叠在已有的板块上。任何一格都不能直接压在同种作物上；大板块的{if_shapes:各|两}格必须处于同一高度。"
place_turn: 板块可以任意旋转，但不能翻面。
place_shim: 高度恰好相差一层时，可以用掉一块小板块，背面朝上垫在较低的{if_shapes:那一格下面|一侧}。垫块不算任何作物，上下都不受作物限制。
place_one_shim: 每块板块只能用一个垫块：只能有一格偏低，而且恰好比其余各格低一层。
place_farms: "{if_barn:不能覆盖农场，也不能让两座农场处于同一区域。}能放就必须放；无处可放则跳过{if_company:{if_barn:，直接进行第 3 步}}。"
example_level: 高度相同
example_same_crop: 作物相同
example_not_level: 高低不平
example_shim: 使用垫块
example_turned: 旋转
example_flipped: 翻面
example_heights: 板块下方各格的高度（俯视）
example_one_shim: 一个垫块
example_two_low: 两格偏低
example_too_low: 低了两层
score_title: 2. 逐格结算{if_barn:，每格二选一}
score_points: 得分：整块放好后，该格所在的区域{if_values:每有一格，就得一次该作物的分值|有几格就得几分}。{if_shapes:|两格作物相同时，同一区域{if_barn:可以}计两次分。}
score_each_square: 板块的每一格都要结算，所以三格同在一个区域时，该区域{if_barn:可以}计三次分。
score_barn: 推进谷仓（该格须有圆点）：有几个圆点，对应作物的方块就上升几行，到{if_livestock:牲畜行|顶端}为止。
score_livestock: 方块到达牲畜行时，拿走该列最上面的牲畜（如果还有）{if_company:，分值保密}。
score_exclude: 区域内有对手的农场时，只计算刚放下的格子，以及原先不属于该农场区域的格子。自己{if_partners:或队友的}农场所在的区域照常全部计分。
score_none: 区域内只要有农场（包括自己的），放置板块就不能从该区域得分。
example_before: 放置之前
example_after: 放置之后
example_half: "{crop}：得 {points} 分{if_barn:，或谷仓上升 {barns} 行}"
example_squares: "{squares} 格 × {size} = {points} 分"
example_or_barn: 或得 {points} 分，谷仓上升 {barns} 行
example_rival: 对手的农场
example_rival_points: 得 {points} 分：农场原有的区域不计分
build_title: 3. 建造农场，获得收益
build: 自己的所有方块都到达某个农场行时，立即在尚无农场的区域中任选一格建造农场（每个农场行一座）。一回合可能建造不止一座；无处可建则留到以后的回合。
collect: 然后，自己每座农场（包括新建的）所在的区域{if_values:每有一格，就再得一次该作物的分值|有几格，就再得几分}。
example_farm: 农场和它所在的区域
example_farm_cut: "{if_rivals:对手的}板块把区域切断"
example_income: 每回合得 {points} 分
draw_title: 4. 补牌
draw: 如果{if_small:放的是大板块|放了板块}，就{if_cover:从牌堆补抽一块；牌堆抽完后，改从备用牌堆抽|补抽一块}。{if_small:小板块不再补充。}
draw_bag: "{if_reserve:补牌时从第一个布袋抽，抽完后才改从备用牌堆的布袋抽|补牌时从布袋抽；布袋已空时，抽到的就是“最后一轮”板块}。"
laps: 计分标记每走完一圈（100 分），就转动玩家板块，让下一个整百数朝上。
laps_back: 300 之后请翻到背面。
end_title: 游戏结束
end_rule: 有人抽到“最后一轮”板块后，游戏在末位玩家的回合结束时终止（若正是末位玩家抽到，则立即终止）。{if_livestock:加上各自牲畜的分值，}{if_goals:结算目标卡，}{if_apart:{if_partners:各自为战时，}总分最高者获胜；同分时{if_barn:农场区域总格数多者获胜，仍相同则}并列获胜|按下文判定胜负}。若抽到该板块之前所有玩家接连跳过，则本局无人获胜。

house_head_start: 起始分（自定规则）：按表中的分数移动各人的计分标记。第一个数属于起始玩家，其余按顺时针依次对应。
house_head_start_column: 起始分
house_market: 市场
house_market_setup: 市场（自定规则）：从{if_shapes:布袋中抽|牌堆顶部取} {market} 块板块，正面朝上放在市场板上。
house_market_draw: 市场（自定规则）：补牌时可以不抽牌堆，改拿市场上的一块，再把本该抽到的那块翻开补进空位。若翻出的是“最后一轮”板块，视为由你抽到，空位不再补；没有板块可抽时，空位同样不补。
house_end_rule: 有人抽到“最后一轮”板块后，游戏在末位玩家的回合结束时终止（若正是末位玩家抽到，则立即终止）。若抽到该板块之前所有玩家接连跳过，游戏也随即终止（自定规则）。两种情况都照常结算：{if_livestock:加上各自牲畜的分值，}{if_goals:结算目标卡，}{if_apart:{if_partners:各自为战时，}总分最高者获胜；同分时{if_barn:农场区域总格数多者获胜，仍相同则}并列获胜|按下文判定胜负}。
house_notes: 自定规则

crops_title: 特殊作物
worth: 格子上的“×”标签是该作物每格的分值{if_barn:，放置板块得分和农场收益都按它计算}。没有标签的格子每格 1 分。{if_goals:目标卡只数格数，不乘分值。}
play_diagram_worth: 三格的区域，得分是该作物分值的三倍。
no_column: 谷仓中没有这些作物的列：{crops}。它们没有圆点{if_livestock:、方块和牲畜|和方块}，建造农场时不必等它们，但农场可以建在它们上面。{if_wilds:百搭指定为它们时，不能推进谷仓。}
laps_second: 300 之后把它转回 0，并把第二块玩家板块转到下一个 400。得分是两块板块与计分轨上的数字之和。
laps_beyond: 板块上的数字用完时，把整百数记在纸上，再从 0 开始。
from_to: "{low} 至 {high}"
animals_cost: 带负号的牲畜要扣分，而且不能拒绝拿取。
below_zero: 最终得分可以低于 0。先加上所有得分，再后退扣分。每次退过 0，就少算 100 分：例如从 3 分退到第 95 格，就是 −5 分。
terrain_title: 地形
part_hill: 山丘板块 {count} 块
hill_base: 山丘内层
making_hills: 在每个带山丘标记的格子上，按标记的数字叠放并粘牢相应块数的山丘板块，图案与该格相同的那块放在最上面。山丘板块须与其他板块一样厚。
setup_hills: 每个带山丘标记的格子上，要按标记的数字叠放相应块数的山丘板块，图案与该格相同的那块在最上面。
hills: 山丘的起始高度就是它的数字，如同那里已经叠了这么多层板块。除此之外，它与普通格子相同。
water: 水域不算格子，不能放板块{if_barn:，也不能建农场}；区域不能跨过水域。
shown_water: 水域
example_water: 压在水上
play_diagram_terrain: 放法的侧视图。{if_hills:一半压在山丘上的板块高低不平，除非另一半下面有板块{if_small:或垫块}。}{if_water:板块不能伸到水域上。}
bonuses: 第一个盖住奖励格的玩家立即获得格上的分数{if_small:，用垫块盖住也算}。{if_values:奖励分不乘作物的分值。}
example_bonus: 除板块得分外，另得奖励 {points} 分
play_diagram_bonus: 板块盖住奖励格，另外获得它的分数。
bare: 空地是没有作物的格子。任何板块都可以压在上面，但它不属于任何区域{if_barn:，也不能建农场}。
shown_bare: 空地
wild: 百搭
wilds_title: 百搭格
wilds: 标有 {wild} 的格子是百搭。它可以压在任何格子上，任何格子也可以压在它上面。它不属于任何区域，也不连通区域{if_barn:，上面不能建农场}。
wilds_score: 放下百搭时，指定一种作物，仅用于这次结算。百搭本身算作该作物的一格；整块放好后，再加上与它相邻的该作物的每个不同区域{if_barn:，各区域按第 2 步的方法计算}。
wilds_barn: 百搭带圆点时，也可以改为推进谷仓，让所指定作物的方块上升。
example_wild: 百搭指定为 {crop}：{sum} = {points} 分
play_diagram_wild: 百搭格与同一种作物的两个区域相邻，一个两格，一个一格。加上它本身，共计四格。
goals_title: 目标卡
part_goal: 目标卡 {count} 张
setup_goals: 把所有目标卡正面朝上放在田地旁边。
goals: 目标卡始终公开，只在游戏结束时计分。{if_company:每张卡都要为每位玩家分别计算。}
goals_most: 带王冠的卡，{if_company:数量最多者得分；并列最多的玩家都得全部分数，但数量至少要有一个|只要至少有一个就得分}。
example_goal: 有 {count} 个：
play_diagram_goals: 一张目标卡，以及数量不同的玩家各得多少分。
goal_each: 每个
goal_points: "{sign}{points} 分"
title_of_crop: "{title}（{crop}）"
title_most_farmland: 农场最大
title_most_farms: 农场最多
title_most_animals: 牲畜最多
title_most_barn_steps: 谷仓最满
title_most_small_tiles: 小板块最多
title_each_farmland: 农场区域
title_each_farms: 建成的农场
title_each_animals: 获得的牲畜
title_each_barn_steps: 谷仓行数
title_each_small_tiles: 剩余的小板块
goal_most_farmland: 农场区域总格数最多者 {points}。
goal_most_farms: 建成农场最多者 {points}。
goal_most_animals: 获得牲畜最多者 {points}。
goal_most_barn_steps: 方块在谷仓中上升的总行数最多者 {points}。
goal_most_small_tiles: 剩余小板块最多者 {points}。
goal_each_farmland: 自己的农场区域每有一格 {points}。
goal_each_farms: 每建成一座农场 {points}。
goal_each_animals: 每获得一只牲畜 {points}。
goal_each_barn_steps: 自己的方块在谷仓中每上升一行 {points}。
goal_each_small_tiles: 每剩余一块小板块 {points}。
goal_only_farmland: 只计{crop}的格子。
goal_only_farms: 只计建在{crop}上的。
goal_only_animals: 只计来自{crop}那一列的。
goal_only_barn_steps: 只计{crop}的方块。
goal_only_small_tiles: 只计{crop}的小板块。
teams_title: 队伍
setup_teams: 玩家板块角上的罗马数字是你的队伍。入座时让各队交替行动。
setup_teams_vary: 罗马数字下面的小数字是游戏人数，请看与本局人数相符的那个。
teams: 玩家分成几支队伍，各队交替行动。每人的手牌{if_barn:、方块、农场收益}{if_goals:、目标卡得分}和分数仍各自独立。{if_barn:第 2 步结算时，队友的农场视同自己的。}
teams_win: 队员分数之和最高的队伍获胜；同分时{if_barn:农场区域总格数多的队伍获胜，仍相同则}并列获胜。
play_diagram_teams: 玩家围桌而坐，各队交替排列，队友互不相邻。
target_title: 挑战目标分
table_target: 目标分
together: 所有人同属一队。每人的手牌{if_barn:、方块、农场收益}{if_goals:、目标卡得分}和分数仍各自独立。{if_barn:第 2 步结算时，所有农场都视同自己的。}众人的分数之和达到目标分，则全体获胜，否则无人获胜。
alone: 得分达到目标分即获胜。
end_alone: 抽到“最后一轮”板块时，游戏立即结束。{if_livestock:加上牲畜的分值。}{if_goals:结算目标卡。}若在此之前无处可放而跳过，则本局失败。
house_end_alone: 抽到“最后一轮”板块时，游戏立即结束；无处可放而跳过时也同样结束（自定规则）。{if_livestock:加上牲畜的分值。}{if_goals:结算目标卡。}
ladder: 旗子下面的分数就是目标分。其余各级说明你玩得如何，以及下次可以挑战多少分。
rung_1: 初试身手
rung_2: 只差一点
rung_3: 获胜
rung_4: 出色
rung_5: 传奇
extras_title: 附加组件
part_extra: 附加组件 {count} 件
extras: 这些是设计者自己添加的配件。它们的文字与规则不同时，以其文字为准。
extra_copies: "{name} × {count}"
shown_cards: 卡牌
shown_tokens: 标记

part_height: 高度标记 {count} 个
making_card: 把各页裱在麦片盒等包装盒有图案的一面，使所有背面都是素色。大板块和“最后一轮”板块要用同一种盒子。压在书下晾干，再用剪刀剪开。
making_fold_card: 带虚线的页面沿虚线对折，中间夹入薄卡纸粘牢；其余页面裱在同样的卡纸上。然后从正面剪开。
making_corner_card: 异形板块先按长方形剪下，再从边上剪去缺口。
heights: 薄板块看不出高度，所以要做标记。板块比它压着的地方高一层；田地的高度是 0{if_hills:，山丘则按其数字计}。没有标记的板块高度为 1；更高的板块都要在下方一角放一个高度标记。要盖住标记时，先把它移到同一板块仍然露出的另一格，没有这样的格子就把它拿走。某个数字用完时，可用两个相加。

part_aid: 提示卡 {count} 张
aid_title: 你的回合
aid_place_title: "{step}. 放置一块板块"
aid_place: "{if_small:大小板块均可，}必须放平，任何一格都不能压在同种作物上。{if_small:小板块背面朝上，还可垫平一层高差。}{if_barn:不能盖住农场，也不能连通两个农场。}"
aid_heights: 从第 2 层起标出高度。
aid_score_title: "{step}. 每格计分"
aid_score: 所在区域每格 1 分{if_barn:，或按谷仓点推进该作物的方块}。{if_livestock:到达牲畜行可得一只牲畜。}
aid_values: 分值更高的：{values}。
aid_wild: "{wild} 按你指定的作物计分。"
aid_bonus: 盖住奖励格另加奖励分。
aid_exclude: 原本就在对手农场区域里的格子不计分。
aid_none: 有农场的区域不得分。
aid_build_title: "{step}. 建造，然后收益"
aid_build: 所有方块都到达农场行时，建一个农场。然后，你各农场区域的每一格都得分。
aid_draw_title: "{step}. 补牌"
aid_draw: 放了{if_small:大}板块就补抽一块{if_market:，或从市场拿一块}。
aid_end: "{if_company:抽到“最后一轮”板块后，打完这一轮|抽到“最后一轮”板块，游戏即结束}。"
aid_animals: 加上牲畜的分值：{animals}。
aid_goals: 结算目标卡。
aid_win: "{if_teams:得分最高的玩家或队伍|得分最高者}获胜。"
aid_target: 争取达到目标分。{targets}。
aid_notes: 其余见规则页。

cover_minutes: 约 {minutes} 分钟
print_title: 打印说明
print_paper: 请用 {paper} 纸，按 100%（实际大小）打印。
print_one_side: 单面打印。
print_pages: "{count:第} {pages} 页"
print_pieces: 配件和图板，需要裁开。
print_box: 盒子，裱在薄卡纸上。
needs_box: 盒子要用薄卡纸，图板要用一个大信封。
print_rules: 规则。
needs: 另需 1.5 至 2 毫米厚的纸板、固体胶、美工刀和钢尺{if_shapes:，以及{if_reserve:两|一}个布袋}。
needs_card: 另需麦片盒一类的薄卡纸、固体胶和剪刀{if_shapes:，以及{if_reserve:两|一}个布袋}。
box_fold: 裱在薄卡纸上。沿外框和黑色粗线剪开，沿虚线向后折，把粘贴边粘在内侧。
box_parts: 裱在薄卡纸上剪下。沿虚线向后折，把每面盒壁的粘贴边粘在盒底和相邻盒壁的内侧。
box_tray: 盒底
box_lid: 盒盖
box_tab: "{part}：此边粘在内侧"
box_boards: 图板和规则不要折叠。请平放在大信封里，压在本盒下面。

changes_title: 更新
changes_intro: 这些页面用来更新你手上的“{old}”。新配件请用与旧配件相同的{stock}制作，否则从背面就能认出来。
changes_board: 纸板
changes_card: 卡纸
changes_out: 取出
changes_in: 加入
changes_nothing: 无。
changes_rules: 规则变化
changes_new_rules: 请换用新的规则页。
changes_same_rules: 规则不变。
changes_now: 现在
changes_before: 以前
changes_dropped: 不再适用

site_play: 在浏览器里玩
site_play_note: 可与电脑或朋友对局。无需账号，没有网络也能玩。
site_needs: 需要准备
site_printer: 整套配件需要 {pages} 张 {paper} 纸，按 100%（实际大小）打印。
site_downloads: 下载
site_colour: 彩色
site_low_ink: 省墨
site_letters: 黑白
site_rules: 只要规则
site_file: "{pages} 页，{size}"
site_source: “source”文件夹里是这个套装的源文件，供生成这些文件的免费程序 heartland-pnp 使用。
site_send: 玩过之后，请点“发送我的对局”，把文件交给套装的作者。

tts_note: 游戏已经摆好。请坐到自己配件后面的座位，按 F 翻看手牌。先从“牌堆”袋抽牌，抽完后{if_reserve:改从“备用牌堆”袋抽|改拿“最后一轮”板块}。{if_livestock:拿到的牲畜请保持分值朝下。}
tts_removed: 移除的板块
tts_farm: 农场
tts_cube: 方块
tts_marker: 计分标记
tts_player: 玩家板块

calibrate_title: 打印机校准
calibrate_scale: 用准备制作游戏的纸张，按 100%（实际大小）把这两页打印在同一张纸的正反面。两把长标尺均应为 {length} 毫米；如有出入，请关闭“适合页面”选项。
calibrate_turn: 然后把纸翻过来，对着光看。
calibrate_read: 让这一面朝向自己，对着光，可以看到另一面的十字线。先读出竖线在横向刻度上的位置，再读出横线在纵向刻度上的位置。
calibrate_use: 例如读数为 2 和 -1，生成时加上：--back-offset=2,-1
calibrate_shifted: 本页已偏移 {offset}，请把读数加到这个值上。
calibrate_right: 第一个数（毫米）
calibrate_down: 第二个数（毫米）

play_needs_browser: 本游戏需要较新的浏览器，并开启 JavaScript。如果这是邮件或聊天软件里的预览，请先保存文件，再用浏览器打开。
play_crashed: 出了点问题
play_crashed_help: 这是页面本身的故障，与你的操作无关。刷新页面即可从上一步继续。
play_no_storage: 此浏览器不允许页面保存数据，刷新后对局会丢失。如需保留，请从菜单中下载对局。
play_named: "{name}：{text}"
play_close: 关闭
play_back: 返回
play_rules: 规则
play_menu: 菜单
play_undo: 悔棋
play_undone: 已撤回：
play_undo_trial: 清除正在试放的板块
play_redo: 重做
play_redone: 已重做：

play_welcome: 叠放板块，连成大片区域{if_barn:，推进谷仓}。第一次玩？点“提示”就能边玩边学。
play_new_game: 新对局
play_players: 玩家
play_person: 真人
play_person_name: 玩家 {seat}
play_bot_name: 电脑 {seat}
play_seat_name: 玩家 {seat} 的名字
play_seat_kind: "{seat} 号座位由谁来玩"
play_team: "{team} 队"
play_team_seats: "{team} 队是 {seats} 号座位。"
play_your_target: "{players:得分|全队总分}达到 {target} 即获胜。"
play_bot_points: 简单电脑
play_bot_greedy: 中等电脑
play_bot_planner: 困难电脑
play_bot_expert: 专家电脑
play_testing_bots: 用于测试套装
play_bot_random: 随机电脑
play_bot_farmer: 谷仓优先电脑
play_bot_jam: 堵路电脑
play_seed: 牌局编号（种子）
play_seed_any: 随机
play_seed_note: 编号相同，发到的板块就相同。
play_seed_wrong: 请输入不超过 15 位的整数，或者留空。
play_start_game: 开始
play_saved: 已保存的对局
play_after_moves: 已走 {moves} 步
play_resume: 继续
play_delete: 删除
play_delete_title: 删除这局游戏？
play_unplayable: 这套配件目前无法正常玩完
play_doubts: 关于这套配件的提醒
play_see_stall: 看一局这样的对局
play_open_record: 从文件打开对局
play_opened: 由谁接着玩？
play_watch: 观看
play_file_unreadable: 无法读取这个文件。
play_file_no_record: 这不是对局记录。请选择本页面或 pnp 生成的 .jsonl 文件。
play_file_cut_off: 记录已损坏或不完整，请换一份再试。
play_file_newer: 这份记录来自更新版本的 pnp。请升级 pnp，再重新生成本页面。
play_file_damaged: 记录在 {where} 处损坏。运行 pnp replay 可查看详情。
play_file_illegal: 记录的第 {number} 步不合规则。
play_file_other_set: 这局游戏用的是另一套配件（{part}）。请在那套配件的页面中打开。
play_differs_players: 人数不同
play_differs_crops: 作物不同
play_differs_field: 田地不同
play_differs_rules: 规则不同
play_differs_livestock: 牲畜不同
play_differs_tiles: 板块不同

play_turn: 本回合
play_tiles_left: 剩 {count} 块
play_only_end_left: 只剩最后一块
play_may_end: 本轮可能结束
play_towards_target: "{points} / 目标 {target}"
play_without_animals: 得分未计入牲畜。
play_without_goals: 得分未计入目标卡。
play_without_animals_and_goals: 得分未计入牲畜和目标卡。
play_goal_stands: "{name}有 {count}，可得 {points} 分。"
play_next_farm: 距农场 {count} 步
play_to_barn: 谷仓 ↓
play_enlarge: 放大
play_own_animals: 你的牲畜
play_points: 得分
play_large_tiles: 大板块
play_small_tiles: 小板块
play_crop_with_letter: "{name}（{letter}）"
play_half_with_dots: "{crop}（{dots} 个圆点）"
play_tile_shape: "{tile}，形如字母 {shape}"
play_just_did: 上一步：
play_no_farm: 还没有农场
play_farms_pay: "{farms} 座农场：每回合 +{points}"
play_farm_waits: 有一座农场在等待空余区域。
play_animal_worth: "{animal}，价值 {values} 分"
play_no_animal: 牲畜已拿完
play_farm_row: 获得农场
play_livestock_row: 获得牲畜
play_log: 对局经过
play_square: 第 {row} 行第 {column} 列
play_square_shows: "{square}：{crop}，高度 {height}，所在区域共 {size} 格。"
play_square_wild: "{square}：{crop}，高度 {height}，不属于任何区域。"
play_square_bonus: 这里有 {points} 分奖励。
play_square_farm: 这里有{name}的农场。
play_square_farmed: 这是{name}的农场区域。
play_square_fits: 可以放，得 {points} 分。
play_square_unfit: 不能放。
play_square_site: 可以在这里建造。
play_deal_is: 本局的牌局编号是 {seed}。
play_same_deal: 同一牌局再来
play_download: 下载对局
play_quick_bots: 电脑立即行动
play_open_hands: 公开所有手牌（适合一人操作所有座位）
play_show_hands_title: 公开所有手牌？
play_show_hands_warning: 这局还没有结束。看屏幕的人都会看到每位玩家的板块和牲畜的分值。
play_show_hands: 公开
play_keep_secret: 保密

play_hand_over: 轮到你了。请接过屏幕，其他人不要看。
play_reveal: 查看我的板块
play_hide: 收起
play_last_turn: 这是你的最后一个回合。
play_thinking: 思考中…
play_pick_tile: 选一块板块。
play_pick_place: 选择位置。数字是放在那里的得分。
play_shim_places: 方框数字表示需要垫块。
play_turn_it: 这个方向无处可放，请旋转。
play_turn_tile: 旋转
play_needs_shim: 需要用掉一块小板块作垫块。
play_shim: 垫块
play_would_score: 这一步得 {points} 分。
play_would_climb: 你得到 {dots} 个谷仓点。
play_would_get_bonus: 奖励格再加 {points} 分。
play_would_collect: 农场再加 {points} 分。
play_farm_takes_some: 农场区域的格子不计分。
play_would_take: 你获得牲畜：{animal}。
play_would_build: 你获得一座农场！
play_choose_points: 得 {points} 分
play_choose_barn: 谷仓 ↑{dots}
play_no_dots: 没有圆点
play_barn_full: 谷仓已到顶
play_no_column: 没有谷仓列
play_wild_as: "{wild}算作"
play_place: 放置
play_must_pass: 你的板块都无处可放，只能跳过。选一块可查看原因。
play_all_pass: 如果所有人接连跳过，游戏就结束。
play_pass: 跳过
play_pick_site: 在任一带数字的格子上建造农场。数字是它每回合的收益。
play_site_pays: 只要区域不变，建在这里每回合得 {points} 分。
play_pick_site_last: 在任一带数字的格子上建造农场。数字是它本回合的收益。
play_site_pays_last: 建在这里，本回合得 {points} 分。
play_build_here: 建在这里
play_pick_take: 从市场拿一块板块，或从牌堆抽一块。
play_pick_take_only: 牌堆已空。可以从市场拿一块板块。
play_take_last: 这是你的最后一个回合，怎么选都可以。
play_kept: 手中还有
play_draw: 从牌堆抽
play_take_none: 不拿
play_hint: 提示
play_hint_coming: 正在寻找好棋…
play_hint_is: 这是一步好棋。
play_hint_points: 得 {points} 分。
play_hint_animal: 获得牲畜：{animal}，价值 {values} 分。
play_hint_farm: 获得一座农场。
play_hint_nearer: 走完这一步，距下一座农场还有 {count} 步。
play_hint_climbs: 让方块在谷仓中上升。
play_hint_income: 每回合收益增加 {points} 分。
play_hint_cuts: 使{name}的收益减少 {loss} 分。
play_hint_most: 没有得分更高的放法。
play_hint_later: 另一种走法眼下能得 {points} 分，但这一步长远看更划算。
play_hint_last: 另一种走法能得 {points} 分，但这一步的最终结果应该更好。
play_hint_take: 建议拿{tile}。
play_hint_draw: 建议抽牌。
play_hint_take_none: 建议不拿。

play_laid: 在{square}放下{tile}。
play_laid_on_shim: 在{square}用垫块放下{tile}。
play_passed: 无处可放，跳过。
play_half_points: "{crop}得 {points} 分。"
play_wild_named: "{wild}（算作{crop}）"
play_half_barn: "{crop}得 {dots} 个谷仓点。"
play_half_barn_full: "{crop}的方块已到顶，没有上升。"
play_took_bonus: 获得 {points} 分奖励。
play_took_animal: 获得牲畜：{animal}。
play_another_animal: 还有一只：{animal}。
play_built: 建造了 {farms} 座农场。
play_collected: 农场收益 {points} 分。
play_took_tile: 从市场拿走{tile}。

play_why_off_field: 整块板块都必须放在田地上。
play_why_covers_farm: 那里有农场，农场不能被覆盖。
play_why_same_crop: "{crop}不能直接压在{crop}上。"
play_why_joins_farms: 这会让两座农场处于同一区域。
play_why_too_steep: 各格的高度是 {low} 和 {high}，而垫块只能垫平一层。
play_why_no_shim: 各格的高度是 {low} 和 {high}，但已没有小板块可作垫块。
play_why_needs_shim: 各格的高度是 {low} 和 {high}，较低的一格需要垫块。
play_why_too_uneven: 各格的高度是 {heights}，而垫块只能把一格垫高一层。
play_why_no_gap: 那里没有高度差，不能使用垫块。
play_why_farm_site: 农场必须建在尚无农场的区域里。
play_why_farm_on_wild: 那一格不属于任何区域，不能建造农场。
play_why_game_over: 游戏已经结束。
play_why_must_place: 有板块可放时不能跳过。
play_why_not_held: 这位玩家没有这块板块或垫块。
play_why_no_symbols: 只有带圆点的格子才能推进谷仓，而且该作物必须有谷仓列。
play_why_farm_not_earned: 还没有获得这座农场。
play_why_farm_owed: 已获得的农场必须立即建造。
play_why_not_in_market: 只能拿市场上有的板块，而且只能在该抽牌的时候拿。
play_fits_nowhere: "{tile}无处可放。各种放法中，{reasons}。"
play_would_not_level: "{count} 种高低不平"
play_would_same_crop: "{count} 种会压在同种作物上"
play_would_covers_farm: "{count} 种会覆盖农场"
play_would_joins_farms: "{count} 种会连通两座农场"
play_no_two_squares: "{tile}无处可放：田地上没有相邻的两格。"
play_no_room: "{tile}无处可放：田地上没有这种形状的位置。"
play_no_small_left: 已没有小板块可放或用作垫块。

play_game_over: 游戏结束
play_wins: "{names}以 {points} 分获胜"
play_share_the_win: "{names}以 {points} 分并列获胜"
play_target_reached: 获胜！{points} 分达到了目标分 {target}
play_target_missed: "{points} 分未达到目标分 {target}"
play_together: 合计
play_nobody_wins: 无人获胜
play_ended: "{name}抽到了“最后一轮”板块，游戏在该轮结束。"
play_stalled: 最后一轮之前所有人都只能跳过，对局陷入僵局。
play_blocked: 最后一轮之前所有人都只能跳过。按自定规则，照当前局面结算。
play_tie_broken: 同分时，农场区域较大者获胜。
play_farm_areas: 农场区域的格数——{areas}。
play_try_stuck: 选一块板块到田地上试放，可查看原因。
play_result: 结果
play_winner: 获胜
play_from_tiles: 板块
play_from_farms: 农场
play_from_livestock: 牲畜
play_from_bonuses: 奖励
play_from_goals: 目标卡
play_total: 总分
play_watch_again: 回看本局
play_comment: 玩得怎么样？可以给套装的设计者留言。
play_send_games: 发送我的对局
play_send_note: 这会把 {games} 局已结束的对局存成一个文件，其中有玩家名字、每一步及其用时，以及你的留言。本页面不会自行发送任何内容，文件交给谁由你决定。
play_sent_as_file: "{file} 已保存到下载文件夹，请把它转给套装的设计者。"
play_save_games: 改为下载文件
play_older_games: 显示更早的 {games} 局

play_game: 对局
play_game_number: 第 {number} 局（{players} 人）
play_is_complete: 正常结束
play_is_stalled: 僵局
play_is_blocked: 提前结束
play_is_unfinished: 未结束
play_is_illegal: 含违规的一步
play_move: 步数
play_move_of: 第 {number} 步，共 {moves} 步
play_step_first: 回到开局
play_step_previous: 上一步
play_step_next: 下一步
play_step_last: 跳到结尾
play_run: 播放
play_pause: 暂停
play_the_start: 板块已发好。
play_stops_here: 记录到此为止，游戏尚未结束。
play_illegal_move: 第 {number} 步（{name}）不合规则。
play_misstated: 记录中写的结果与此不符。

play_rule_head_start: 起始分（自定规则）：有些座位开局就带有分数。
play_rule_draw: 如果{if_small:放的是大板块|放了板块}，就补抽一块。{if_small:小板块不再补充。}
play_rule_reserve: “最后一轮”板块{if_reserve:混在牌堆里，它下面至多还有 {count} 块|在牌堆的最下面}。
play_rule_farm_rows: "{players} 人游戏的农场行：{rows}。"
play_rule_livestock_row: "{players} 人游戏的牲畜行：{row}。"
play_rule_animal: "{animal}：价值 {values} 分。"
play_diagram_placing: "{if_small:四|三}种放法的侧视图：高度相同可以放，压在同种作物上不行，高低不平不行{if_small:，加上垫块就可以}。"
play_diagram_scoring: 放下一块板块后，一格所在的区域有三格，另一格所在的区域有两格。
play_diagram_turning: 本套装大板块的各种形状，以及一块板块旋转后的各个方向。
play_diagram_one_shim: 高低不平时的三种情况：只有一格低一层，加垫块就可以；两格偏低不行；一格低两层也不行。
play_diagram_scoring_shape: 一块只有一种作物的板块放在另一格同种作物旁边，板块的每一格都按整个区域计分。
play_help_title: 屏幕操作
play_help_field: 格子上的深色数字是高度，{if_hills:带绿边的是山丘|没有数字的是田地本身}。玩家的图形标出其上一步放的板块{if_barn:，彩色边线圈出各农场的区域。谷仓中的小图案标出农场行{if_livestock:和牲畜行}}。
play_help_turn: 点选一块板块，再点一次可旋转。点击田地试放，{if_wilds:为百搭格指定作物，}{if_barn:为每一格选择得分或推进谷仓，}然后点“放置”。
play_help_hint: “提示”会摆出一步好棋并说明理由。“悔棋”先清除正在试放的板块，再按则撤回真人玩家的上一步。“重做”恢复撤回的那一步。
play_help_keys: 键盘：1 至 9 选板块，R 旋转，方向键移动，N 跳到下一个可放的位置，Enter 试放、再按一次放置，Esc 返回，H 提示，U 悔棋，Y 重做。
play_help_watching: 可用按钮、滑块、左右方向键以及 Home 和 End 键逐步查看。按住 Shift 时，方向键在田地上移动。
