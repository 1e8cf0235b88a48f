// What the server sends. docs/table.md describes the messages, and docs/api.md the view.

type Face = string | null;
type Habit = "heap" | "spread";
type Values = Record<string, string>;

interface Zone {
  name: string;
  owner: number | null;
  pile: number | null;
  team: number | null;
  seen: "public" | "hidden" | "private" | "others" | "team";
  open: boolean;
  lies: "stack" | "column" | "row" | "grid" | null;
  columns: number | null;
  /** Not the server's: the page copies it here from the message's `habits`. */
  habit: Habit | null;
  cards: Face[];
  face_up: boolean[];
  values: Values;
}

interface Seat {
  status: "in" | "folded" | "out";
  stack: number | null;
  net: number;
  staked: number;
  has_chosen: boolean;
  team: number | null;
  values: Values;
}

interface Blank {
  name: string;
  kind: string;
  options: string[];
  least: number | null;
  most: number | null;
  zone: number | null;
  secret: boolean;
}

interface Choice {
  word: string;
  secret: boolean;
  blanks: Blank[];
  only: string[] | null;
  in_parts: boolean;
  does: string;
  price: number | null;
  limit: string;
}

interface Lot {
  zone: number;
  cards: Face[];
  places: number[] | null;
}

interface Confided {
  event: "confided";
  name: string;
  to: number[];
  seat: number | null;
  zone: number | null;
  given: string[];
  text: string | null;
}

interface Moved {
  event: "moved";
  how: string;
  lots: Lot[];
  to: number[];
  face_up: boolean;
  picked: boolean;
  under: boolean;
}

type Happening =
  | { event: "began"; deal: number; dealer: number; kept: boolean }
  | Moved
  | { event: "shown"; lots: Lot[]; to: number[] | null }
  | { event: "turned"; lots: Lot[] }
  | { event: "shuffled" | "opened"; lot: Lot }
  | Confided
  | { event: "chose"; seat: number; word: string; picks: Face[]; takes_cards: boolean; secret: boolean }
  | { event: "sealed"; seat: number }
  | { event: "wagered"; seat: number; word: string; chips: number; total: number; all_in: boolean }
  | { event: "paid"; how: string; payments: [number | null, number | null, number][] }
  | { event: "left"; seats: number[]; for_good: boolean }
  | { event: "told"; name: string; seat: number | null; zone: number | null; text: string; of_team: boolean }
  | { event: "scored"; seat: number; sides: [string, string][] }
  | { event: "won"; seats: number[]; chips: number[]; pot: number }
  | { event: "said" | "struck" | "carried" | "ended" };

interface View {
  game: string;
  seat: number | null;
  deal: number;
  dealer: number;
  house_deals: boolean;
  to_act: number[];
  at_once: boolean;
  over: boolean;
  payoffs: number[] | null;
  for_points: boolean;
  pot: number;
  pots: { chips: number; seats: number[] }[];
  bet: number;
  values: Values;
  seats: Seat[];
  zones: Zone[];
  worth: string | null;
  choices: Choice[];
  sealed: string | null;
  history: Happening[];
}

interface Beat {
  upto: number;
  kind: string;
  lines: string[];
  hold: number;
  weighty: boolean;
  passing: Passing | null;
}

/** A card is written `zone:face`, once for each copy. */
interface Marks {
  wild: string[];
  winning: string[];
  /** What a choice of one of these `words` has made so: of a seat, of a pile, or else of the table. */
  tags: { name: string; seat: number | null; zone: number | null; words: string[] }[];
  /** Whether the seat is asked a question that cards could answer, if it had the right ones. */
  could_play: boolean;
}

/** What the rules showed at a beat. */
interface Passing extends Pick<View, "values" | "worth" | "pots"> {
  seats: Pick<Seat, "values" | "team">[];
  zones: Record<number, Values>;
  marks: Marks;
}

interface Look {
  name: string;
  label: string;
  rank: string;
  suit: string | null;
  sign: string | null;
  colour: string | null;
  rank_sign: string | null;
  rank_drawing: string | null;
  suit_drawing: string | null;
}

interface GameMessage {
  type: "game";
  number: number;
  people: number[];
  names: string[];
  ranks: string[];
  faces: Record<string, Look> | null;
  by_suit: boolean;
  turn: number | null;
  catching_up: boolean;
  view: View;
  habits: Record<string, Habit>;
  marks: Marks;
  beats: Beat[];
}

interface Person {
  id: number;
  name: string;
  bot: boolean;
  away: boolean;
  left: boolean;
  online: boolean;
  chips: number;
  removed: boolean;
  /** Null on a night with no buy-in. */
  stack: number | null;
  bought: number;
  buy_ins: number;
}

/** How a game was dealt. It allows the `counts` of players. `spare` people watched; if it is negative, so many bots played. */
interface Setup {
  game: string;
  name: string;
  options: Values;
  players: number;
  stack: number | null;
  counts: number[];
  least: number;
  spare: number;
}

interface Claim {
  code: number;
  person: number;
}

interface Result {
  game: string;
  seats: number[];
  payoffs: number[] | null;
  for_points: boolean;
  void: string;
  has_log: boolean;
}

interface Night {
  type: "night";
  people: Person[];
  bank: number;
  debts: { debtor: number | null; creditor: number | null; chips: number }[];
  results: Result[];
  dealer: number | null;
  games: number;
  playing: boolean;
  pace: string;
  ended: boolean;
  seats: number[];
  buy_in: number | null;
  setup: Setup | null;
  claims: Claim[];
  notices: { number: number; text: string }[];
  you: number | null;
  host: boolean;
  fault: string;
  /** The code of this page's own request for a seat. */
  claim: number | null;
  /** Why this page's token holds no seat any more, or was given none. */
  unseated: "removed" | "left" | "replaced" | "denied" | null;
}

interface Listing {
  key: string;
  name: string;
  summary: string;
  family: string;
  min_players: number;
  max_players: number;
}

interface Problem {
  file: string;
  playable: boolean;
  report: string;
}

interface Shelf {
  type: "games";
  games: Listing[];
  problems: Problem[];
}

interface Welcome {
  type: "welcome";
  link: string;
  private: boolean;
}

type Message = GameMessage | Night | Shelf | Welcome;

interface Replies {
  sit: { token: string };
  claim: { token: string };
  try: { legal: boolean; next: string[] };
  rules: { html: string };
  describe: {
    players: number[];
    for_points: boolean;
    takes_stacks: boolean;
    stack: number | null;
    /** The stack that a player needs on a night with a buy-in. */
    least: number;
    setup: Setup | null;
    options: { name: string; value: string; one_of: string[]; allowed: string }[];
  };
  [other: string]: object;
}

interface TableSummary {
  id: string;
  opened: number;
  names: string[];
  games: number;
  playing: string | null;
  ended: boolean;
}

// The page's own.

type Child = Node | string | number | null | undefined | false | Child[];
type Ask = <K extends string>(action: K, fields?: object) => Promise<Replies[K]>;

/** The game at one beat. It is `live` once the page has caught up with the server. */
interface Scene {
  game: GameMessage;
  view: View;
  events: Happening[];
  caption: string[];
  outcome: string[];
  changes: Change[];
  marks: Marks;
  live: boolean;
}

/** By how much a seat's displayed number has just changed; with no name, its chips. */
interface Change {
  seat: number;
  name: string;
  by: number;
}

/** What the events of this deal say about each seat, who laid which card where, and what was just announced. */
interface Notes {
  said: Map<number, string>;
  /** What each said before that, since cards last moved. */
  bids: Map<number, string[]>;
  holds: Map<number, string>;
  won: Map<number, number>;
  laidBy: Map<string, number>;
  /** By zone: who put the top cards there, and how many. */
  lastPlay: Map<number, { seat: number; cards: number }>;
  /** The cards that have come to this seat's hand since its last move. */
  received: string[];
  /** The cards that were put on another, and laid down together with it. */
  joined: Set<string>;
  announced: Values;
  confided: Confided[];
}

/** What the page knows of the table. `act` is `ask` for when only a refusal is of interest. */
interface Room {
  id: string;
  /** The one that the server knows this page by. */
  token: string | null;
  /** As far as the game has been shown. */
  night: Night;
  latest: Night;
  shelf: Shelf;
  welcome: Welcome;
  ask: Ask;
  redraw: () => void;
  act: (action: string, fields?: object) => Promise<unknown>;
}

/** What can be picked, and its word in a move. The key is `zone:index` or `pile:zone` on the table, or `tray:...` or `back:...` among the controls. */
interface Spot {
  key: string;
  word: string;
  zone: number | null;
}
