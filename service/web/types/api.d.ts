// Short names for the API's shapes. `npm run types` makes build/openapi.d.ts from /openapi.json.

declare namespace Api {
  type Paths = import("../../../build/openapi.js").paths;
  type Json<T> = T extends { content: { "application/json": infer J } } ? J : never;
  type Get<P extends keyof Paths> = Paths[P] extends { get: { responses: { 200: infer R } } }
    ? Json<R>
    : never;
  type Post<P extends keyof Paths> = Paths[P] extends { post: { responses: infer R } }
    ? Json<R[keyof R & (200 | 201)]>
    : never;
  type Body<P extends keyof Paths> = Paths[P] extends { post: { requestBody?: infer B } }
    ? Json<B>
    : never;
  /** The API takes null for "left out". The page leaves a field out. */
  type Given<T> = { [K in keyof T]?: NonNullable<T[K]> };

  type Request = Given<Omit<Body<"/v1/score">, "flags">> & { flags?: string[] };
  type Options = NonNullable<Request["options"]>;
  type Parsed = Given<Post<"/v1/parse">>;
  type Score = Post<"/v1/score">;
  type Breakdown = NonNullable<Score["others"]>[Seat];
  type Waits = Post<"/v1/waits">;

  type Explanation = Post<"/v1/explain">;
  type Hint = Explanation["hints"][number];
  type Examples = Post<"/v1/examples">;
  type NamedRules = Post<"/v1/rules-files/read">;
  type PhotoAnswer = Omit<Post<"/v1/photo">, "request"> & { request: Request };
  type Reading = PhotoAnswer["reading"];
  type SeenTile = Reading["tiles"][number];
  type Doubt = Reading["doubts"][number];

  type Presets = Get<"/v1/rules">;
  type Preset = Presets["rules"][number];
  type Rules = Get<"/v1/rules/{id}"> & { optional_patterns?: Get<"/v1/rules/{id}">["patterns"] };
  type Seat = Rules["seats"][number];
  type MeldKind = Rules["meld_kinds"][number];
  type Field = Rules["fields"][number];
  type Flag = Rules["flags"][number];
  type Pattern = Rules["patterns"][number];
  type Option = Rules["options"][number];

  type GameSetup = Body<"/v1/games">;
  /** The form is drawn from the fields that the rules describe, so it knows none by name. */
  type Event = { kind: string; [field: string]: any };
  type With<T, U> = Omit<T, keyof U> & U;
  type Game = With<Get<"/v1/games/{id}">, { id: string; events: Event[] }>;
  type State = Game["state"];
  type Step = Game["steps"][number];
  type Effect = NonNullable<Game["effect"]>;
  type NewGame = Game & { token?: string };
  type History = {
    history: With<Given<Get<"/v1/games/{id}/history">["history"][number]>, { event?: Event }>[];
  };
  type EventField = Field & {
    required: boolean;
    most?: number;
    fields?: EventField[];
    choices?: { id: string; description: string }[];
  };
  type GameRules = Rules & {
    game: { events: { kind: string; fields: EventField[] }[] };
    request: { rules: string; options?: Options };
  };

  type ClubSetup = Body<"/v1/clubs">;
  type Club = With<
    Get<"/v1/clubs/{id}">,
    {
      id: string;
      games: With<Get<"/v1/clubs/{id}">["games"][number], { id: string }>[];
    }
  >;
  type NewClub = Club & { token: string };
  type ClubPage = Get<"/v1/clubs/{id}/events/{event}">;
  type ClubEvent = ClubPage["events"][number];
  type Member = ClubPage["members"][number];
  type Ranking = ClubPage["rankings"][number];
  type ListedGame = ClubPage["games"][number];
  type Tournament = NonNullable<ClubPage["tournament"]>;
  type Round = Tournament["rounds"][number];
  type Roster = Get<"/v1/clubs/{id}/roster">;
  type Office = Get<"/v1/clubs/{id}/office">;
  type TableNow = Get<"/v1/clubs/{id}/tables/{n}">;
  type PlayerPage = Get<"/v1/clubs/{id}/events/{event}/player">;
  type ClubStep = Body<"/v1/clubs/{id}/steps">["step"];
  type StepTaken = Post<"/v1/clubs/{id}/steps">;
  type ImportReport = Post<"/v1/clubs/{id}/results">;
}
