# Every word that a kit prints, and those of the page for playing.
# To add a language, copy this file and translate the values.
# To change a few phrases, write `extends: en` and only those.
# Keep the {placeholders}: the set fills them in.
# {if_barn:this|that} says "this" for a set with a barn and "that" for one without. The second part
# may be left out. docs/looks.md lists the conditions.

comma: ", "

# What the phrases call these things: one, and then many. A set's own `words` take their place.
words:
  crop: [crop, crops]
  farm: [farm, farms]
  barn: [barn, barns]
  field: [field, fields]
  livestock: [animal, animals, livestock]

# Titles and crop names to translate, as in {Wheat: Weizen}.
names: {}

# Footers and joins
page: Page {page} of {pages}
rulers: "Print at 100%: both rulers measure 50 mm"
paper: "{paper} paper"
mount: Glue the sheet to board, let it dry flat, then cut.
mount_card: Glue the sheet to thin card, let it dry flat, then cut.
mount_labels: First cut off the animal labels as one block.
mount_livestock: Glue their labels behind the animals before you cut them apart.
marks_lightburn: "LightBurn: set the two targets with Print and Cut."
marks_silhouette: "Silhouette marks: inset {inset} mm, length {length} mm, thickness {thickness} mm."
join: Cut out and join a board's numbered parts before you mount them.
flip_long: Print on both sides, and flip on the long edge.
flip_short: Print on both sides, and flip on the short edge.
fold: Fold back on the dashed line, glue with board between the halves, then cut from the front.
fold_card: Fold back on the dashed line, glue with thin card between the halves, then cut from the front.
flap: "{board}, part {part}: glue this flap under part {other}"

# Pieces
field: Field
barn: Barn
track: Score track
end: Last round
end_note: "{if_company:Play on to the last seat|The game ends}"
cover: Reserve
cover_note: Draw these last
start: Start
for_players: "{counts:# player|# players}"
barn_key: The rows for your number of players
barn_farm: Farm
barn_livestock: Livestock
animals: {cow: Cow, pig: Pig, chicken: Chicken, sheep: Sheep, horse: Horse, duck: Duck}

# The rules sheet
edition_version: Version {version}
edition_author: by {author}
rules_subtitle: Rules for {counts:# player|# players}
rules_credit: >-
  Heartland is a game by Jeffrey D. Allers. This is an unofficial fan edition in our own words and
  drawings. The classic set's tile mix and boards are reconstructions.
goal: >-
  Stack tiles on the field to grow large areas of one crop{if_barn:, fill the barn to earn
  farms{if_livestock: and livestock}}, and {if_rivals:finish with the most points{if_target:, or reach
  the target}|reach the target score{if_company: together}}. An area is a group of
  squares that show the same crop and touch along their edges, at any height. The printed field
  counts too.
gap_tree: >-
  The tree marks a hole in the field. It is no square, so no tile{if_barn: or farm} may lie on it.
gap: >-
  Where the field shows no crop{if_bare: and no bare ground}, it has a hole. That is no square, so no tile{if_barn: or farm} may
  lie on it.
parts_title: Components
part_large: "{count:# large tile|# large tiles}"
part_small: "{count:# small tile|# small tiles}"
part_end: "{count} last-round tile"
part_cover: "{count} cover tile, for the reserve"
part_livestock: "{count:# animal|# animals}"
part_farm: "{count:# farm|# farms}"
part_cube: "{count:# cube|# cubes}"
part_marker: "{count:# score marker|# score markers}"
part_player: "{count:# player tile|# player tiles}"
part_start: "{count} start marker"
parts: >-
  Boards: {boards}. A large tile has {if_shapes:several squares|two halves}{if_small:, and a small
  tile is a single {if_shapes:square|half}}. Each {if_shapes:square|half} shows a crop{if_wilds: or is
  wild}{if_barn:, and may have dots for the barn}.
parts_bags: You also need {if_reserve:two bags|a bag} that nobody can see through.
making_title: Before the first game
making: >-
  Mount the pieces on 1.5 to 2 mm board, so that heights are easy to see. Wooden pieces can stand in
  for the {if_company:{if_barn:cubes, score markers, farms|score markers} and start
  marker|{if_barn:cubes, farms and }score marker}.
making_duplex: >-
  Cut the pieces out from the front: their backs are printed already. Wooden pieces can stand in for
  the {if_company:{if_barn:cubes, score markers, farms|score markers} and start
  marker|{if_barn:cubes, farms and }score marker}.
making_fold: >-
  Fold each sheet that has a dashed line, and glue 1.5 to 2 mm board between its halves. Mount the
  other sheets on such board. Then cut from the front.
making_label_sheet: >-
  Do not cut the animals apart yet. First glue their labels, which show a range of values, behind
  each block of them in one piece, each behind its own kind.
making_livestock: >-
  Glue each livestock label (an animal with a range of values) behind a tile of the same animal.
making_corner: >-
  To cut an inner corner, set the point of the knife in the corner and cut away from it along each
  side. Then no cut runs on into a tile.
setup_title: Set-up
setup_players: >-
  {if_company:Each player takes the pieces {if_shapes:with one sign|of one shape}:|Take}
  {if_high_scores:two player tiles|a player tile}{if_barn:,| and}
  a score marker (on 0){if_barn:, the farms, and a cube for row 0 of each barn column}.{if_small:
  Lay out your small tiles face up: {small}.}
setup_pile: >-
  Shuffle the {large} large tiles and remove some unseen, as in the table.{if_reserve: Shuffle
  {reserve} of the rest with the last-round tile, and put them under the cover tile.}
  {if_company:Deal each player {hand} in secret|Take {hand}}. The others form the face-down pile{if_reserve:|, with the last-round tile
  at its bottom}.
setup_whole_pile: >-
  Shuffle the {large} large tiles.{if_reserve: Shuffle {reserve} of them with the last-round tile,
  and put those under the cover tile.} {if_company:Deal each player {hand} in secret|Take {hand}}.
  The others form the face-down pile{if_reserve:|, with the last-round tile at its bottom}.
setup_bag: >-
  A pile would give the shapes away, so mix the {large} large tiles in a bag. Shapes can be felt,
  too: always take the first tile that you touch, without looking.{if_removal: Move as many as the
  table says into the box, unseen by anyone, and close it.} {if_reserve:Move {reserve} unseen into a
  second bag, the reserve, and mix the last-round tile into those.|Lay the last-round tile beside
  the bag.} {if_company:Each player draws|Draw} {hand} from the {if_reserve:first }bag{if_company:,
  and keeps all drawn tiles out of sight}.
setup_livestock: >-
  Shuffle each kind of animal with its values hidden. Stack one of each above every barn
  column, from the top: {animals}.
setup_start: >-
  One player takes the start marker, keeps it, and begins. Play goes clockwise. The last seat is
  on that player's right.
shown_gap: Hole
shown_pile: Pile
shown_bag: Bag
shown_seat: In front of {if_company:each player|you}
shown_hand: "{if_company:Secret hand|Hand}"
shown_small: Small tiles
shown_farms: Farms
shown_player: Player tile
table_players: Players
table_remove: Remove
table_farms: Farm rows
table_livestock: Livestock row
place_title: "On your turn: 1. Place one tile"
place_level: >-
  Lay a {if_small:large tile or a small one|tile} on squares of the field, or on any tiles there. No
  {if_shapes:square of it|half} may lie directly on its own crop, and {if_shapes:all its
  squares|both halves} must lie at one height.
place_turn: You may turn a tile any way, but never flip it.
place_shim: >-
  To bridge a step of exactly one, give up a small tile: put it face down under the lower
  {if_shapes:square|half}. This shim has no crop, so it may lie on anything and under anything.
place_one_shim: >-
  A tile gets only one shim. It lifts one square that is exactly one lower than all the others.
place_farms: >-
  {if_barn:Never cover a farm, and never leave two farms in one area. }If you can place, you must.
  If you cannot, pass{if_company:{if_barn:, and go on to step 3}}.
example_level: Level
example_same_crop: Same crop
example_not_level: Not level
example_shim: With a shim
example_turned: Turned
example_flipped: Flipped
example_heights: The heights under a tile, seen from above
example_one_shim: One shim
example_two_low: Two low squares
example_too_low: Two levels down
score_title: 2. Score each {if_shapes:square|half}{if_barn:, as you choose}
score_points: >-
  Points: {if_values:the crop's worth|one} for each square of {if_shapes:that square's|the half's} area, with the whole tile
  down.{if_shapes:| A tile with one crop on both halves {if_barn:can score|scores} its area twice.}
score_each_square: >-
  Each square of the tile is scored, so three squares in one area {if_barn:can }score it three
  times.
score_barn: >-
  Or the barn, if the {if_shapes:square|half} has dots: that crop's cube climbs a row for each dot,
  and stops at the {if_livestock:livestock row|top}.
score_livestock: >-
  A cube that arrives there takes its column's top animal, if any.{if_company: Keep its value
  secret.}
score_exclude: >-
  In an area with a rival's farm, count only the squares that you just laid and those that were not
  in that farm's area before. Your own {if_partners:or a partner's }farm's area counts in full.
score_none: An area with a farm in it, even your own, gives a tile no points.
example_before: The field before
example_after: With the tile laid
example_half: "{crop}: {points} points{if_barn:, or {barns} up in the barn}"
example_squares: "{squares} squares × {size} = {points} points"
example_or_barn: Or {points} points, and {barns} up in the barn
example_rival: A rival's farm
example_rival_points: "{points} points: its old area does not count"
build_title: 3. Build, then collect
build: >-
  Once all your cubes have reached a farm row, build a farm on any square whose area has none. With no
  such square, the farm waits for a later turn. Each such row earns one farm, and several can be due.
collect: >-
  Then score {if_values:the crop's worth|one point} for each square in the area of each of your
  farms, new ones included.
example_farm: A farm and its area
example_farm_cut: A {if_rivals:rival's }tile cuts the area
example_income: "{points} points each turn"
draw_title: 4. Draw
draw: >-
  If you placed a {if_small:large }tile, draw one{if_cover:: from the pile, or when that is gone
  from under the cover tile}.{if_small: Small tiles are never replaced.}
draw_bag: >-
  Draw from the {if_reserve:first bag, and from the reserve only when that is empty|bag. If it is
  empty, you draw the last-round tile}.
laps: Each time you pass 99, turn your player tile to show the next hundred at the top.
laps_back: After 300, turn it over.
end_title: The end
end_rule: >-
  When someone draws the last-round tile, play stops after the last seat's turn (at once, if that
  seat drew it).{if_livestock: Add the values of your livestock.}{if_goals: Score the goal cards.}
  {if_apart:{if_partners:Without partners, the|The} highest score wins; a tie {if_barn:goes to the
  larger total farm area, and is otherwise|is} shared.|Then find the winners as told below.} If everyone passes in a
  row before that tile is drawn, nobody wins.

# House rules. These are printed only for a set that uses them.
house_head_start: >-
  Head start (house rule): move the score markers up from 0 as in the table. The first number is the
  start player's, and the others follow clockwise.
house_head_start_column: Head start
house_market: Market
house_market_setup: >-
  Market (house rule): fill its board with face-up tiles from the {if_shapes:bag|top of the pile},
  {market} in all.
house_market_draw: >-
  Market (house rule): instead of drawing, you may take a face-up tile. The tile that you would have drawn takes
  its place. If that is the last-round tile, it counts as drawn by you, and the place stays empty.
  It also stays empty when no tile is left.
house_end_rule: >-
  When someone draws the last-round tile, play stops after the last seat's turn (at once, if that
  seat drew it). By a house rule, it also stops if everyone passes in a row before that tile is
  drawn. Either way, {if_apart:{if_livestock:add the values of your livestock. The|the} highest
  score{if_goals: with the goals} wins{if_partners:, if nobody has a partner}; a tie {if_barn:goes to
  the larger total farm area, and is otherwise|is} shared|the game is scored{if_livestock:, with the
  values of your livestock}}.
house_notes: House rules
# A new rule needs only a phrase here and in zh.yaml, which is said when a set changes that rule.
# Its name is its key, or <key>_<choice>. rule_<name> is added under house_notes, and
# <phrase>_if_<name> replaces a usual phrase, as draw_if_<name> does draw on paper and on screen.
# Both can use {value}, and any key under `rules`, such as {hand}.

# Variants. These too are printed only for a set that uses them.
crops_title: Special crops
worth: >-
  A tag with × shows what each square of that crop is worth{if_barn:, both when you lay a tile and
  when a farm pays}. A square without a tag is worth one point.{if_goals: Goals count squares,
  whatever they are worth.}
play_diagram_worth: An area of three squares scores three times the worth of its crop.
no_column: >-
  The barn has no column for {crops}. Such a crop has no dots{if_livestock:, cube or animals| or
  cube}, and no farm waits for it. A farm may still stand on it.{if_wilds: If you name it for a
  wild, the wild cannot take the barn.}
laps_second: >-
  After 300, turn it on to 0, and turn your second player tile to its next 400. Your score is the
  sum of both tiles and the track.
laps_beyond: If you run out of numbers, note your hundreds on paper and begin again at 0.
from_to: "{low} to {high}"
animals_cost: An animal with a minus sign costs you points. You may not refuse one.
below_zero: >-
  A score can end below 0. Add all gains first, and then move back for the losses. Each time you go
  back past 0, count 100 less: a marker that falls from 3 points to space 95 shows −5.
terrain_title: The landscape
part_hill: "{count:# hill piece|# hill pieces}"
hill_base: Inside a hill
making_hills: >-
  On each square with a hill mark, glue a stack of as many hill pieces as the mark says. The piece
  that looks like that square goes on top. Hill pieces must be as thick as the tiles.
setup_hills: >-
  Each square with a hill mark needs a stack of as many hill pieces as the mark says, with the piece
  that looks like that square on top.
hills: >-
  A hill starts as high as its number says, as if so many tiles lay there. Otherwise it is a square
  like any other.
water: >-
  No tile{if_barn: or farm} may lie on water, and no area reaches across it.
shown_water: Water
example_water: On water
play_diagram_terrain: >-
  Tiles from the side.{if_hills: One that lies half on a hill is not level, unless its other half
  lies on a tile{if_small: or a shim}.}{if_water: One that reaches over water is not allowed.}
bonuses: >-
  The first player to cover a square with a bonus gains the points that it shows at once{if_small:,
  also by covering it with a shim}.{if_values: A bonus is never multiplied.}
example_bonus: "+{points} for the bonus, on top of the tile's score"
play_diagram_bonus: A tile covers a square with a bonus, and gains its points as well.
bare: >-
  Bare ground is a square with no crop. Anything may lie on it, but it is in no area{if_barn:, and
  takes no farm}.
shown_bare: Bare ground
wild: Wild
wilds_title: Wild squares
wilds: >-
  A square marked {wild} is wild. It may lie on anything, and anything may lie on it. It is in no
  area, {if_barn:joins none, and takes no farm|and joins none}.
wilds_score: >-
  When you lay one, name a crop, for this scoring only. The wild counts as one square of it. Add
  each different area of that crop that it touches, with the whole tile down{if_barn:, and count
  each area as in step 2}.
wilds_barn: Or take the barn, if the wild has dots. They move the cube of the crop that you name.
example_wild: "The wild, named as {crop}: {sum} = {points} points"
play_diagram_wild: >-
  A wild square touches two areas of one crop, of two squares and of one. With itself, it counts
  four squares.
goals_title: Goals
part_goal: "{count:# goal card|# goal cards}"
setup_goals: Lay all goal cards face up beside the field.
goals: >-
  The goal cards lie open, and score only at the end.{if_company: Count each one for each player.}
goals_most: >-
  A crown gives its points {if_company:in full to everyone who ties for the most, but only }for
  having at least one.
example_goal: "Has {count}:"
play_diagram_goals: A goal card, and the points that it gives to players who have more or fewer.
goal_each: each
goal_points: "{sign}{points:# point|# points}"
title_of_crop: "{title} ({crop})"
title_most_farmland: Largest farms
title_most_farms: Most farms
title_most_animals: Most animals
title_most_barn_steps: Fullest barn
title_most_small_tiles: Most small tiles
title_each_farmland: Farm areas
title_each_farms: Farms built
title_each_animals: Animals taken
title_each_barn_steps: Barn rows
title_each_small_tiles: Small tiles kept
goal_most_farmland: "{points} for the most squares in the areas of your farms."
goal_most_farms: "{points} for the most farms built."
goal_most_animals: "{points} for the most animals taken."
goal_most_barn_steps: "{points} for the most barn rows climbed by your cubes."
goal_most_small_tiles: "{points} for the most small tiles still held."
goal_each_farmland: "{points} for each square in the areas of your farms."
goal_each_farms: "{points} for each farm that you have built."
goal_each_animals: "{points} for each animal that you have taken."
goal_each_barn_steps: "{points} for each barn row that your cubes have climbed."
goal_each_small_tiles: "{points} for each small tile that you still hold."
goal_only_farmland: Only squares of {crop} count.
goal_only_farms: Only those that stand on {crop} count.
goal_only_animals: Only those from the column of {crop} count.
goal_only_barn_steps: Only the cube of {crop} counts.
goal_only_small_tiles: Only tiles of {crop} count.
teams_title: Teams
setup_teams: The numeral in the corner of your player tile is your team. Sit so that the teams take turns.
setup_teams_vary: Use the numeral that has your number of players under it.
teams: >-
  You play in teams, and the teams take turns. Each player keeps their own hand{if_barn:, cubes,
  income}{if_goals:, goals} and score.{if_barn: In step 2, a partner's farm counts as your own.}
teams_win: >-
  The team with the highest sum of scores wins; a tie {if_barn:goes to the larger sum of farm areas,
  and is otherwise|is} shared.
play_diagram_teams: Players around a table. The teams alternate, so partners never sit side by side.
target_title: Playing for a target
table_target: Target
together: >-
  You all play as one team. Each player keeps their own hand{if_barn:, cubes, income}{if_goals:,
  goals} and score.{if_barn: In step 2, every farm counts as your own.} You all win if the sum of
  your scores reaches the target. Otherwise nobody wins.
alone: You win if your score reaches the target.
end_alone: >-
  The game ends as soon as you draw the last-round tile.{if_livestock: Add the values of your
  livestock.}{if_goals: Score the goal cards.} If you must pass before that, you lose.
house_end_alone: >-
  The game ends as soon as you draw the last-round tile, or by a house rule when you must
  pass.{if_livestock: Add the values of your livestock.}{if_goals: Score the goal cards.}
ladder: The target is under the flag. The other steps tell how well you did, and what to aim for next.
rung_1: Fair try
rung_2: So close
rung_3: Victory
rung_4: Splendid
rung_5: Legendary
extras_title: Extras
part_extra: "{count:# extra|# extras}"
extras: These pieces are the designer's own. Where their text differs from the rules, follow the text.
extra_copies: "{count}× {name}"
shown_cards: Cards
shown_tokens: Tokens

# A kit for scissors and thin card
part_height: "{count:# height marker|# height markers}"
making_card: >-
  Glue the sheets to the printed side of cereal boxes, so that all backs are plain. Use one kind of
  box for all large tiles and the last-round tile. Dry them under books, and cut with scissors.
making_fold_card: >-
  Fold each sheet that has a dashed line, and glue thin card between its halves. Glue the other
  sheets to such card. Then cut from the front.
making_corner_card: Cut a shaped tile out as a rectangle first. Then snip each gap out from its edge.
heights: >-
  Thin tiles do not show their height, so mark it. A tile is one higher than what it lies on, and
  the field is at 0{if_hills:, or as high as its hill}. A tile without a marker is at 1. Put a height
  marker on every higher tile, over a lower corner. Before you cover a marker, move it to another
  {if_shapes:square|half} of its tile that still shows, or else take it off. If a number runs out, use two that add up.

# The player aid
part_aid: "{count:# player aid|# player aids}"
aid_title: Your turn
aid_place_title: "{step}. Place one tile"
aid_place: >-
  {if_small:Large or small, it|It} lies level, with no {if_shapes:square|half} on its own crop.{if_small: A
  small tile, face down, also bridges a step of one.}{if_barn: Never cover a farm, or join two.}
aid_heights: Mark its height from 2 up.
aid_score_title: "{step}. Score each {if_shapes:square|half}"
aid_score: >-
  1 point for each square of its area{if_barn:, or move its cube up the barn by its
  dots}.{if_livestock: The livestock row earns an animal.}
aid_values: "Worth more: {values}."
aid_wild: "{wild} scores as a crop that you name."
aid_bonus: Add any bonus that you cover.
aid_exclude: What was in a rival's farm area before does not count.
aid_none: An area with a farm gives no points.
aid_build_title: "{step}. Build, then collect"
aid_build: >-
  Build a farm when all your cubes reach a farm row. Then score every square in your farms' areas.
aid_draw_title: "{step}. Draw"
aid_draw: "If you placed a {if_small:large }tile, draw one{if_market:, or take one from the market}."
aid_end: "{if_company:After the last-round tile is drawn, finish the round|The last-round tile ends the game}."
aid_animals: "Add your animals: {animals}."
aid_goals: Score the goal cards.
aid_win: "{if_teams:The best player or team|The highest score} wins."
aid_target: "Reach the target. {targets}."
aid_notes: The rules sheet has more.

# The title page and the box
cover_minutes: about {minutes} minutes
print_title: What to print
print_paper: Use {paper} paper, at 100% (actual size).
print_one_side: Print on one side.
print_pages: "{count:Page|Pages} {pages}"
print_pieces: the pieces and the boards, to cut out.
print_box: the box, to glue to thin card.
needs_box: The box takes thin card, and the boards a large envelope.
print_rules: the rules.
needs: >-
  You also need 1.5 to 2 mm board, a glue stick, a craft knife and a steel ruler{if_shapes:, and
  {if_reserve:two bags|a bag}}.
needs_card: >-
  You also need thin card such as cereal boxes, a glue stick and scissors{if_shapes:, and
  {if_reserve:two bags|a bag}}.
box_fold: Glue to thin card. Cut the edge and the black slits, fold back on the dashes, glue the tabs inside.
box_parts: Glue to thin card and cut. Fold back on the dashes; glue each wall inside its floor and the next wall.
box_tray: Tray
box_lid: Lid
box_tab: "{part}: glue this tab inside"
box_boards: The boards and the rules are not folded. Keep them flat, in a large envelope under this box.

# The first page of an update
changes_title: Update
changes_intro: >-
  These sheets bring your box of “{old}” up to date. Make the new pieces from the same {stock} as
  the old ones, or their backs will give them away.
changes_board: board
changes_card: card
changes_out: Take out
changes_in: Add
changes_nothing: Nothing.
changes_rules: Rules that changed
changes_new_rules: Replace the rules sheet with the new one.
changes_same_rules: The rules stay as they are.
changes_now: Now
changes_before: Before
changes_dropped: No longer

# The page of a published set
site_play: Play in your browser
site_play_note: Against bots or friends. It needs no account, and works without a network.
site_needs: What you need
site_printer: The kit takes {pages} sheets of {paper} paper, printed at 100% (actual size).
site_downloads: Downloads
site_colour: Colour
site_low_ink: Low ink
site_letters: Black and white
site_rules: The rules alone
site_file: "{pages:# page|# pages}, {size}"
site_source: The folder “source” holds this set, for the free program heartland-pnp that made these files.
site_send: After a game, please use “Send my games”, and pass that file to the set's author.

# The save for Tabletop Simulator
tts_note: >-
  The game is set up. Take the seat behind your pieces, and flip the tiles in your hand with F. Draw
  from the pile's bag, and when that is empty {if_reserve:from the reserve's|take the last-round
  tile}.{if_livestock: Keep the animals that you take face down.}
tts_removed: Removed tiles
tts_farm: farm
tts_cube: cube
tts_marker: score marker
tts_player: player tile

# The calibration page
calibrate_title: Printer check
calibrate_scale: >-
  Print both pages on one sheet at 100% (actual size), on the paper that you will use. Both long
  rulers must measure {length} mm. If they do not, switch off "fit to page".
calibrate_turn: Then turn the sheet over, and hold it against the light.
calibrate_read: >-
  Hold this side towards you, against the light. The cross on the other side shows through. Read
  where its vertical line crosses the upper scale, then where its horizontal line crosses the other.
calibrate_use: "If you read 2 and -1, build with: --back-offset=2,-1"
calibrate_shifted: "This page is already moved by {offset}. Add what you read to that."
calibrate_right: first number (mm)
calibrate_down: second number (mm)

# The page for playing. In {points:# point|# points}, the first form is for one, and # is the number.
play_needs_browser: >-
  This game needs a recent browser, with JavaScript on. If this is a preview in a mail or chat
  program, save the file and open it in a browser.
play_crashed: Something went wrong
play_crashed_help: This is a fault in the page, not in your play. Reload it to go on from your last move.
play_no_storage: >-
  This browser does not let the page save, so a reload would lose the game. To keep it, download it
  from the menu.
play_named: "{name}: {text}"
play_close: Close
play_back: Back
play_rules: Rules
play_menu: Menu
play_undo: Undo
play_undone: "Taken back:"
play_undo_trial: Clear what you are trying
play_redo: Redo
play_redone: "Played again:"

# Its first screen
play_welcome: >-
  Stack tiles{if_barn:,| and} grow the largest areas{if_barn:, and fill the barn}. New here? Ask for
  a hint on any turn.
play_new_game: New game
play_players: Players
play_person: Person
play_person_name: Player {seat}
play_bot_name: Bot {seat}
play_seat_name: Name of player {seat}
play_seat_kind: Who plays seat {seat}
play_team: Team {team}
play_team_seats: "Team {team} has the seats {seats}."
play_your_target: "You win if {players:your score reaches|your scores together reach} {target}."
play_bot_points: Easy bot
play_bot_greedy: Medium bot
play_bot_planner: Hard bot
play_bot_expert: Expert bot
play_testing_bots: For testing a set
play_bot_random: Random bot
play_bot_farmer: Barn-first bot
play_bot_jam: Blocking bot
play_seed: Deal number (seed)
play_seed_any: any
play_seed_note: The same number deals the same tiles again.
play_seed_wrong: Type a whole number of up to 15 digits, or leave it empty.
play_start_game: Start
play_saved: Saved games
play_after_moves: After {moves:# move|# moves}
play_resume: Play on
play_delete: Delete
play_delete_title: Delete this game?
play_unplayable: This set is unplayable as it is
play_doubts: Warnings about this set
play_see_stall: See such a game
play_open_record: Open a game from a file
play_opened: Who plays on?
play_watch: Watch
play_file_unreadable: The file cannot be read.
play_file_no_record: This is not a game record. Choose a .jsonl file that this page or pnp has written.
play_file_cut_off: The record is damaged or cut off. Try another copy of it.
play_file_newer: The record comes from a newer pnp. Upgrade pnp, and write this page again.
play_file_damaged: "The record is damaged at {where}. 'pnp replay' says more."
play_file_illegal: Move {number} of the record is illegal.
play_file_other_set: This game was played with another set, which has {part}. Open it on that set's page.
play_differs_players: another number of players
play_differs_crops: other crops
play_differs_field: another field
play_differs_rules: other rules
play_differs_livestock: other livestock
play_differs_tiles: other tiles

# Its table
play_turn: This turn
play_tiles_left: "{count} left"
play_only_end_left: Last tile
play_may_end: May end this round
play_towards_target: "{points} of {target}"
play_without_animals: Scores leave out animals.
play_without_goals: Scores leave out goals.
play_without_animals_and_goals: Scores leave out animals and goals.
play_goal_stands: "{name} has {count}, for {points:# point|# points}."
play_next_farm: "Farm in {count:# step|# steps}"
play_to_barn: Barn ↓
play_enlarge: Enlarge
play_own_animals: Your animals
play_points: Points
play_large_tiles: Large tiles
play_small_tiles: Small tiles
play_crop_with_letter: "{name} ({letter})"
play_half_with_dots: "{crop} with {dots:# dot|# dots}"
play_tile_shape: "{tile}, shaped like the letter {shape}"
play_just_did: "Last move:"
play_no_farm: No farm yet
play_farms_pay: "{farms:# farm|# farms}: +{points} a turn"
play_farm_waits: A farm waits for a free area.
play_animal_worth: "{animal}, worth {values}"
play_no_animal: No livestock left
play_farm_row: earns a farm
play_livestock_row: earns livestock
play_log: Moves so far
play_square: row {row}, column {column}
play_square_shows: "{square}: {crop}, height {height}, in an area of {size}."
play_square_wild: "{square}: {crop}, height {height}, in no area."
play_square_bonus: Its bonus is {points}.
play_square_farm: "{name} has a farm here."
play_square_farmed: "{name} has a farm in this area."
play_square_fits: Your tile fits, for {points:# point|# points}.
play_square_unfit: Your tile does not fit.
play_square_site: You may build here.
play_deal_is: This is deal number {seed}.
play_same_deal: Same deal again
play_download: Download the game
play_quick_bots: Bots move at once
play_open_hands: Show all hands, as when you play every seat yourself
play_show_hands_title: Show every hand?
play_show_hands_warning: This game is not over. Whoever looks will see each player's tiles and the values of their animals.
play_show_hands: Show them
play_keep_secret: Keep them secret

# A turn
play_hand_over: Your turn. Take the screen, while the others look away.
play_reveal: Show my tiles
play_hide: Hide
play_last_turn: This is your last turn.
play_thinking: Thinking…
play_pick_tile: Pick a tile.
play_pick_place: Choose a place. Its number is your score there.
play_shim_places: Boxed ones need a shim.
play_turn_it: It fits nowhere this way round. Rotate it.
play_turn_tile: Rotate
play_needs_shim: It needs a shim, which costs a small tile.
play_shim: Shim
play_would_score: This scores {points}.
play_would_climb: You take {dots:# barn point|# barn points}.
play_would_get_bonus: A bonus adds {points}.
play_would_collect: Your farms add {points}.
play_farm_takes_some: Squares of a farm's area do not count.
play_would_take: "You take an animal: {animal}."
play_would_build: You earn a farm!
play_choose_points: "{points:# point|# points}"
play_choose_barn: Barn ↑{dots}
play_no_dots: No dots
play_barn_full: Barn is full
play_no_column: No column
play_wild_as: "{wild} counts as"
play_place: Place it
play_must_pass: None of your tiles fits anywhere, so you must pass. Pick one to see why.
play_all_pass: If all pass in a row, the game is over.
play_pass: Pass
play_pick_site: Build your farm on any square with a number. That is what it would pay each turn.
play_site_pays: A farm here pays {points} each turn, as long as its area stays so.
play_pick_site_last: Build your farm on any square with a number. That is what it pays now.
play_site_pays_last: A farm here pays {points} now.
play_build_here: Build here
play_pick_take: Take a tile from the market, or draw from the pile.
play_pick_take_only: The pile is empty. You may take a tile from the market.
play_take_last: This is your last turn, so any choice will do.
play_kept: In your hand
play_draw: Draw from the pile
play_take_none: Take none
play_hint: Hint
play_hint_coming: Looking for a good move…
play_hint_is: This is a good move.
play_hint_points: It scores {points}.
play_hint_animal: "It earns an animal: {animal}, worth {values}."
play_hint_farm: It earns a farm.
play_hint_nearer: After it, your next farm is {count:# step|# steps} away.
play_hint_climbs: It moves a cube up the barn.
play_hint_income: Your income rises by {points} a turn.
play_hint_cuts: It cuts the income of {name} by {loss}.
play_hint_most: No tile scores more.
play_hint_later: Another scores {points} now, but this one should pay better later.
play_hint_last: Another scores {points}, but this one should end better.
play_hint_take: The hint is to take {tile}.
play_hint_draw: The hint is to draw.
play_hint_take_none: The hint is to take none.

# What a player did
play_laid: Laid {tile} at {square}.
play_laid_on_shim: Laid {tile} with a shim at {square}.
play_passed: Could not place, and passed.
play_half_points: "{crop} scored {points}."
play_wild_named: "{wild} as {crop}"
play_half_barn: "{crop} took {dots:# barn point|# barn points}."
play_half_barn_full: "{crop} took nothing, as its cube was at the top."
play_took_bonus: Took a bonus of {points}.
play_took_animal: "Took an animal: {animal}."
play_another_animal: "A second one, too: {animal}."
play_built: Built {farms:a farm|# farms}.
play_collected: Farms paid {points}.
play_took_tile: Took {tile} from the market.

# Why not
play_why_off_field: The whole tile must lie on the field.
play_why_covers_farm: A farm stands there, and a farm is never covered.
play_why_same_crop: "{crop} may not lie directly on {crop}."
play_why_joins_farms: That would leave two farms in one area.
play_why_too_steep: The squares are at heights {low} and {high}, and a shim bridges only one level.
play_why_no_shim: The squares are at heights {low} and {high}, and no small tile is left for a shim.
play_why_needs_shim: The squares are at heights {low} and {high}, so the lower one needs a shim.
play_why_too_uneven: The squares are at heights {heights}, and a shim lifts only one square by one level.
play_why_no_gap: There is no gap there for a shim to fill.
play_why_farm_site: A farm needs a square in an area that has no farm yet.
play_why_farm_on_wild: That square is in no area, so no farm may stand on it.
play_why_game_over: The game was already over.
play_why_must_place: A player who can place a tile may not pass.
play_why_not_held: The player does not have that tile or shim.
play_why_no_symbols: Only a square with dots can take barn points, and only for a crop in the barn.
play_why_farm_not_earned: That farm has not been earned.
play_why_farm_owed: A farm is due, and must be built at once.
play_why_not_in_market: Only a tile in the market can be taken, and only in place of a draw.
play_fits_nowhere: "{tile} fits nowhere. Of all ways to lay it, {reasons}."
play_would_not_level: "{count} would not be level"
play_would_same_crop: "{count} would lie on its own crop"
play_would_covers_farm: "{count} would cover a farm"
play_would_joins_farms: "{count} would join two farms"
play_no_two_squares: "{tile} fits nowhere: no two squares of the field touch."
play_no_room: "{tile} fits nowhere: the field has no place of its shape."
play_no_small_left: No small tile is left, to lay or to use as a shim.

# The end
play_game_over: Game over
play_wins: "{names} wins with {points:# point|# points}"
play_share_the_win: "{names} share the win with {points:# point|# points}"
play_target_reached: "You win! {points} reaches the target of {target}"
play_target_missed: "{points} misses the target of {target}"
play_together: Together
play_nobody_wins: Nobody wins
play_ended: "{name} drew the last-round tile, so that round was the last."
play_stalled: Everyone had to pass before the last round, so the game has stalled.
play_blocked: Everyone had to pass before the last round. By a house rule, the game is scored as it stands.
play_tie_broken: The larger farm area breaks the tie.
play_farm_areas: Squares in farm areas – {areas}.
play_try_stuck: Try a tile on the field to see why.
play_result: Result
play_winner: Winner
play_from_tiles: Tiles
play_from_farms: Farms
play_from_livestock: Livestock
play_from_bonuses: Bonuses
play_from_goals: Goals
play_total: Total
play_watch_again: Watch it again
play_comment: How was it? You may leave a comment for the set's designer.
play_send_games: Send my games
play_send_note: >-
  This makes one file of {games:# finished game|# finished games}, with the players' names, the moves,
  how long each took, and your comments. The page sends nothing by itself: you choose who gets the file.
play_sent_as_file: "{file} is in your downloads. Please pass it on to the set's designer."
play_save_games: Download the file instead
play_older_games: Show {games:# older game|# older games}

# Watching
play_game: Game
play_game_number: Game {number}, {players:# player|# players}
play_is_complete: Complete
play_is_stalled: Stalled
play_is_blocked: Blocked
play_is_unfinished: Unfinished
play_is_illegal: Illegal
play_move: Move
play_move_of: Move {number} of {moves}
play_step_first: To the start
play_step_previous: One move back
play_step_next: One move on
play_step_last: To the end
play_run: Play
play_pause: Pause
play_the_start: The tiles are dealt.
play_stops_here: The record stops here, before the end of the game.
play_illegal_move: Move {number}, by {name}, is illegal.
play_misstated: The record states another result.

# Its rules and help
play_rule_head_start: "Head start (house rule): some seats begin with points."
play_rule_draw: >-
  If you placed a {if_small:large }tile, you draw another.{if_small: Small tiles are never
  replaced.}
play_rule_reserve: >-
  The last-round tile {if_reserve:lies in the pile, with at most {count:# tile|# tiles} under it|is
  the last in the pile}.
play_rule_farm_rows: "Farm rows with {players:# player|# players}: {rows}."
play_rule_livestock_row: "Livestock row with {players:# player|# players}: {row}."
play_rule_animal: "{animal}: worth {values}."
play_diagram_placing: >-
  {if_small:Four|Three} tiles from the side. A level one is allowed, one on its own crop is not,
  {if_small:|and }one across a step is not{if_small:, and the same with a shim is}.
play_diagram_scoring: A tile is laid. One half makes an area of three squares, and the other an area of two.
play_diagram_turning: >-
  The shapes of this set's large tiles, and one tile in each way that it may be turned.
play_diagram_one_shim: >-
  Three tiles on uneven ground. One with a single square one level lower is allowed with a shim. One
  with two low squares is not, nor is one with a square two levels lower.
play_diagram_scoring_shape: >-
  A tile of one crop is laid beside one more square of that crop. Each of its squares scores the
  whole area.
play_help_title: On this screen
play_help_field: >-
  The dark number on a square is its height{if_hills:, and a green rim marks a hill|; the printed
  field has none}. A player's shape marks the tile that they laid last{if_barn:, and a coloured line
  runs around each farm's area. In the barn, small pictures mark the farm rows{if_livestock: and the
  livestock row}}.
play_help_turn: >-
  Pick a tile, and tap it again to rotate it. Tap the field to try it there,{if_wilds: name a crop
  for any wild,}{if_barn: choose points or the barn for each {if_shapes:square|half},} and place it.
play_help_hint: >-
  Hint sets up a good move and says why. Undo clears what you are trying, or else takes back the last
  move that a person made. Redo plays that move again.
play_help_keys: >-
  Keys: 1 to 9 pick a tile, R rotates it, the arrows move it, N goes to the next legal place, Enter
  tries it there and then places it, Esc goes back, H gives a hint, U undoes and Y redoes.
play_help_watching: >-
  Step with the buttons, the slider, the left and right arrows, Home and End. With Shift, the arrows
  move on the field.
