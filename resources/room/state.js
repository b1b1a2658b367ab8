// What the host and the page tell each other. All text is already in the phone's language.

/**
 * The answer to every request. It has one of `bet`, `builder` and `news`.
 * @typedef {object} State
 * @property {string} id It changes when the host starts again.
 * @property {string} name
 * @property {Bet} [bet]
 * @property {Builder} [builder]
 * @property {News} [news]
 */

/**
 * A move or, with an empty id, a column that has no picture.
 * @typedef {{id: string, name: string}} Move
 */

/**
 * @typedef {object} Bet
 * @property {Move[]} moves
 * @property {number} rounds
 * @property {boolean[]} track Whether each throw so far was guessed.
 * @property {string} count
 * @property {string} headline
 * @property {string} detail
 * @property {string} mood
 * @property {string} seal Of the coming round.
 * @property {Card | null} last
 * @property {Ending | null} ending
 */

/**
 * @typedef {object} Card
 * @property {Move} guess
 * @property {Move} thrown
 * @property {number} run Right guesses in a row.
 * @property {string} spoken
 * @property {string} seal
 * @property {string} proof
 */

/**
 * @typedef {object} Ending
 * @property {boolean} isWon By the player.
 * @property {string} mood
 * @property {string} verdict
 * @property {string} result
 * @property {string} odds
 * @property {{title: string, claim: string, note: string, examples: Example[]} | null} tell
 */

/** @typedef {{label: string, before: Move[], faced: Move | null, move: Move}} Example */
/** @typedef {{forms: Form[], table: Table | null}} Builder */
/** @typedef {{cue: string, name: string, legend: string, rows: string[], columns: Move[]}} Form */
/** @typedef {{cue: string, rows: boolean[][]}} Table */
/** @typedef {{headline: string, detail: string, mood: string, place: number}} News */

export {};
