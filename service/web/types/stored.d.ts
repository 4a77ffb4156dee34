// What the page keeps in a browser. It is a stored format: later releases must still read it.

declare namespace Stored {
  /** In localStorage, as JSON under `tilescore.KEY`. */
  interface Device {
    language: string;
    theme: string;
    apiKey: string;
    rules: RulesChoice;
    /** A preset's house options, for when it is chosen again. */
    [preset: `options.${string}`]: Api.Options;
    /** House rules that the player has named or was sent. */
    savedRules: Required<RulesChoice>[];
    /** The round. Earlier releases kept the seat and the kind of win here too. */
    choices: Api.Request;
    /** Players' names, to suggest. */
    names: string[];
    /** The id of the taught set in use. */
    tileSet: number | null;
    /** Only a cache, with which a device draws its first screen before the engine has started. */
    lastRules: { asked: string; answer: Api.Rules };
    valueBy: "hand" | "totals";
    games: Record<string, Known>;
    clubs: Record<string, Known>;
    [game: `outbox.${string}`]: Outgoing[];
  }

  /** In sessionStorage. */
  interface Tab {
    /** Read where there is no `work`, which has taken its place. */
    draft: Api.Request;
    work: Work;
    /** The photo of `work`, as a data URL. */
    photo: string | null;
    /** "Ready offline" has been shown. */
    ready: boolean;
  }

  /** In IndexedDB: the store `tileSets` of the database `tilescore`. */
  interface TileSet {
    id: number;
    name: string;
    faces: number;
    /** As `POST /v1/teach` gave it. */
    file: string;
  }

  /** In IndexedDB: the store `games` of `tilescore-games`. See service/device/games.py. */
  interface Game {
    version: number;
    id: string;
    next: string;
    summary: Omit<Api.Club["games"][number], "id">;
    file: string;
    keys: (string | null)[];
  }

  /** The hand on the screen, with all that is still open about it. */
  interface Work {
    situation: Api.Request;
    hand: import("../scorer/hand.js").Hand;
    reading?: Api.Reading;
    corrected: boolean;
  }

  interface RulesChoice {
    id: string;
    name?: string;
    options?: Api.Options;
  }

  /** A game or club event that this device has opened. */
  interface Known {
    token?: string | null;
    title?: string;
    rules_name?: string;
    created_at?: string;
    finished?: boolean;
    /** How far the picture of the table is turned. */
    turns?: number;
    /** Of a game: the id of its club. */
    club?: string | null;
    /** Of a club: what `token` may do. */
    role?: Api.Office["role"];
    /** A game's table in a tournament, or the table that this device is a club's tablet for. */
    table?: number | null;
    /** Of a club: the key that gives its link for tables again. */
    tablesKey?: string;
  }

  /** A change to be sent; or, with a `refusal`, one for the user to decide on. */
  type Outgoing = import("../lib/server.js").Change & {
    key: string;
    revision: number;
    /** For a new entry: how many the user saw before it. */
    place?: number;
    /** For an edit: the entry as the user saw it. */
    replaces?: Api.Event;
    /** For a deletion that takes back a discarded entry: that entry's key. */
    withdraws?: string;
    refusal?: { code: string; message?: string };
  };
}
