# Simplified Chinese, written by a language model. en.yaml explains the keys.
# Each value stays on one line, since YAML would put a space at a line break.

comma: 、

page: 第 {page} 页，共 {pages} 页
rulers: 请按 100% 打印：两把标尺均应为 50 毫米
mount: 先把整页裱在纸板上，压平晾干，再沿角上的刻线裁切。
join: 带粘贴边的部分请先裁下拼好，再整体裱在纸板上。
flip_long: 双面打印，沿长边翻转。
flip_short: 双面打印，沿短边翻转。
fold: 沿虚线向后对折，中间夹入纸板粘牢，再从正面裁切。
flap: "{board}第 {part} 块：把这条粘贴边粘在第 {other} 块下面"

field: 田地
barn: 谷仓
track: 计分轨
end: 最后一轮
end_note: 末位玩家行动后结束
cover: 备用牌堆
cover_note: 最后再抽这里的板块
start: 起始
for_players: "{counts} 人"
barn_key: 按人数查看对应的行
animals: {cow: 牛, pig: 猪, chicken: 鸡, sheep: 羊, horse: 马, duck: 鸭}

rules_subtitle: "{counts} 人游戏规则"
rules_credit: Heartland 由 Jeffrey D. Allers 设计。本版是非官方的爱好者版本，文字和图案均为自制；经典套装的板块配比、田地布局和谷仓行数为推测还原。
goal: 在田地上叠放板块，把同种作物连成大片；推进谷仓，赢得农场和牲畜。最终得分最高者获胜。作物相同、边与边相连的格子构成一个区域，不论高低；田地上印好的格子同样算数。
making_title: 初次游戏之前
making: 请把配件裱在 1.5 至 2 毫米厚的纸板上，以便看清高度。方块、计分标记、农场和起始标记可以用木质方块、圆片和小房子代替。
making_livestock: 把每张牲畜标签（印有动物和分值范围）贴在同种牲畜板块的背面。
setup_title: 游戏准备
setup_players: 每人拿取同一图形的全套配件：玩家板块、计分标记（放在 0 分处）、农场和方块（谷仓每列的第 0 行各放一个）。再把自己的小板块正面朝上摆好：{small}。
setup_pile: 洗混 {large} 块大板块，按下表移除一部分，不得查看。再取 {reserve} 块与“最后一轮”板块洗混，压在“备用牌堆”板块下面。每人暗抽 {hand} 块作为手牌，其余背面朝上作为牌堆。
setup_livestock: 把牲畜按种类分别洗混，分值朝下。谷仓每列上方每种各叠一块，从上到下依次为：{animals}。
setup_start: 选一位玩家拿取起始标记（此后不再传递），由其开始，按顺时针轮流行动。其右手边的玩家是末位玩家。
table_players: 人数
table_remove: 移除
table_farms: 农场行
table_livestock: 牲畜行
place_title: 每个回合：1. 放置一块板块
place_level: 大板块、小板块任选其一。任何一格都不能直接压在同种作物上；大板块的两格必须处于同一高度。
place_shim: 高度恰好相差一层时，可以用掉一块小板块，背面朝上垫在较低的一侧。垫块不算任何作物，上下都不受作物限制。
place_farms: 不能覆盖农场，也不能让两座农场处于同一区域。能放就必须放；无处可放则跳过，直接进行第 3 步。
example_level: 高度相同
example_same_crop: 作物相同
example_not_level: 高低不平
example_shim: 使用垫块
score_title: 2. 逐格结算，每格二选一
score_points: 得分：整块放好后，该格所在的区域有几格就得几分。两格作物相同时，同一区域可以计两次分。
score_barn: 推进谷仓（该格须有圆点）：有几个圆点，对应作物的方块就上升几行，到牲畜行为止。
score_livestock: 方块到达牲畜行时，拿走该列最上面的牲畜（如果还有），分值保密。
score_exclude: 区域内有对手的农场时，只计算刚放下的格子，以及原先不属于该农场区域的格子。自己农场所在的区域照常全部计分。
score_none: 区域内只要有农场（包括自己的），放置板块就不能从该区域得分。
example_before: 放置之前
example_after: 放置之后
example_half: "{crop}：得 {points} 分，或谷仓上升 {barns} 行"
build_title: 3. 建造农场，获得收益
build: 自己的所有方块都到达某个农场行时，立即在尚无农场的区域中任选一格建造农场。一回合可能建造不止一座；无处可建则留到以后的回合。
collect: 然后，自己每座农场（包括新建的）所在的区域有几格，就再得几分。
draw_title: 4. 补牌
draw: 如果放的是大板块，就从牌堆补抽一块；牌堆抽完后，改从备用牌堆抽。小板块不再补充。
laps: 分数每绕过 99 一次，就转动玩家板块，让下一个整百数朝上。
laps_back: 300 之后请翻到背面。
end_title: 游戏结束
end_rule: 有人抽到“最后一轮”板块后，游戏在末位玩家的回合结束时终止（若正是末位玩家抽到，则立即终止）。加上各自牲畜的分值，总分最高者获胜；同分时农场区域总格数多者获胜，仍相同则并列获胜。若抽到该板块之前所有玩家接连跳过，则本局无人获胜。

house_head_start: 起始分（自定规则）：按表中的分数移动各人的计分标记。第一个数属于起始玩家，其余按顺时针依次对应。
house_head_start_column: 起始分
house_market: 市场
house_market_setup: 市场（自定规则）：从牌堆顶部取 {market} 块板块，正面朝上放在市场板上。
house_market_draw: 市场（自定规则）：补牌时可以不抽牌堆，改拿市场上的一块，再把本该抽到的那块翻开补进空位。若翻出的是“最后一轮”板块，视为由你抽到，空位不再补；没有板块可抽时，空位同样不补。
house_end_rule: 有人抽到“最后一轮”板块后，游戏在末位玩家的回合结束时终止（若正是末位玩家抽到，则立即终止）。若抽到该板块之前所有玩家接连跳过，游戏也随即终止（自定规则）。两种情况都照常结算：加上各自牲畜的分值，总分最高者获胜；同分时农场区域总格数多者获胜，仍相同则并列获胜。
house_notes: 自定规则

calibrate_title: 打印机校准
calibrate_scale: 用准备制作游戏的纸张，按 100%（实际大小）把这两页打印在同一张纸的正反面。两把长标尺均应为 {length} 毫米；如有出入，请关闭“适合页面”选项。
calibrate_turn: 然后把纸翻过来，对着光看。
calibrate_read: 让这一面朝向自己，对着光，可以看到另一面的十字线。先读出竖线在横向刻度上的位置，再读出横线在纵向刻度上的位置。
calibrate_use: 例如读数为 2 和 -1，生成时加上：--back-offset=2,-1
calibrate_shifted: 本页已偏移 {offset}，请把读数加到这个值上。
calibrate_right: 第一个数（毫米）
calibrate_down: 第二个数（毫米）
