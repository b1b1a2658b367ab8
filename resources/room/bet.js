// The bet: its track, its card, the move buttons, the seals and the ending.

import {dropConfetti, element, make, setChildren, setPicture, setText, show} from './dom.js';

/** @typedef {import('./state.js').Bet} Bet */

const lastCardMilliseconds = 1500;
const runForGold = 3;

export class BetView {
    /** @param {(move: string) => boolean} sendThrow Returns whether the throw was taken. */
    constructor(sendThrow) {
        this.sendThrow = sendThrow;
        this.endingTimer = 0;
        element('sealed').addEventListener('click', () => show('fairness'));
        element('close').addEventListener('click', () => show('bet'));
        document.addEventListener('keydown', event => {
            const button = element('moves').querySelectorAll('button')[Number(event.key) - 1];
            const isPlain = !event.repeat && !event.ctrlKey && !event.altKey && !event.metaKey;
            if (button && isPlain && !element('bet').hidden)
                button.click();
        });
    }

    /**
     * @param {Bet} bet
     * @param {boolean} isNewThrow Whether to play out the latest round.
     */
    display(bet, isNewThrow) {
        this.displayMoves(bet.moves);
        displayTrack(bet);
        displayTable(bet, isNewThrow);
        displaySeals(bet);
        const news = bet.last ? [bet.last.spoken, bet.headline, `${bet.count}.`, bet.detail] : [];
        setText('spoken', news.join(' '));

        clearTimeout(this.endingTimer);
        const ending = bet.ending;
        if (!ending)
            show('bet');
        else if (isNewThrow)
            this.endingTimer = setTimeout(() => displayEnding(ending), lastCardMilliseconds);
        else
            displayEnding(ending);
    }

    leave() {
        clearTimeout(this.endingTimer);
        setText('count', '');
        setText('spoken', '');
        setChildren(element('track'), []);
    }

    /**
     * The buttons stay the same from throw to throw, so that they keep the focus.
     * @param {import('./state.js').Move[]} moves
     */
    displayMoves(moves) {
        const pad = element('moves');
        pad.querySelectorAll('button').forEach(button => button.classList.remove('is-sending'));
        if (pad.children.length === moves.length)
            return;
        pad.classList.toggle('has-five', moves.length > 3);
        setChildren(pad, moves.map((move, index) => {
            const button = make('button', move.name);
            button.setAttribute('aria-keyshortcuts', String(index + 1));
            button.prepend(setPicture(make('img'), move.id));
            button.addEventListener('click', () => {
                if (this.sendThrow(move.id))
                    button.classList.add('is-sending');
            });
            return button;
        }));
    }
}

/** @param {Bet} bet */
function displayTrack(bet) {
    setText('count', bet.last ? bet.count : '');
    const track = element('track');
    while (track.children.length < bet.rounds)
        track.append(make('span'));
    track.querySelectorAll('span').forEach((mark, round) => {
        mark.classList.toggle('guessed', bet.track[round] === true);
        mark.classList.toggle('missed', bet.track[round] === false);
    });
}

/**
 * @param {Bet} bet
 * @param {boolean} isNewThrow
 */
function displayTable(bet, isNewThrow) {
    setPicture(element('face'), bet.mood);
    setText('headline', bet.headline);
    setText('detail', bet.detail);
    const card = bet.last;
    element('turned').hidden = element('own').hidden = !card;
    if (card) {
        setPicture(element('guess'), card.guess.id);
        setText('guess-name', card.guess.name);
        setPicture(element('own-hand'), card.thrown.id);
    }

    const table = element('table');
    const run = card ? card.run : 0;
    table.style.setProperty('--run', String(Math.min(run, 5)));
    table.classList.toggle('has-turned', card !== null);
    table.classList.toggle('is-right', run > 0);
    table.classList.toggle('is-golden', run >= runForGold);
    table.classList.remove('is-flipping');
    if (isNewThrow) {
        table.getBoundingClientRect(); // Without a layout here the animation would not start again.
        table.classList.add('is-flipping');
    }
}

/** @param {Bet} bet */
function displaySeals(bet) {
    setText('seal', bet.seal);
    element('opened').hidden = !bet.last || !bet.last.proof;
    if (bet.last) {
        setText('last-seal', bet.last.seal);
        setText('proof', bet.last.proof);
    }
}

/** @param {import('./state.js').Ending} ending */
function displayEnding(ending) {
    setPicture(element('ending-face'), ending.mood);
    setText('verdict', ending.verdict);
    setText('result', ending.result);
    setText('odds', ending.odds);
    element('tell').hidden = !ending.tell;
    element('no-tell').hidden = ending.tell !== null;
    if (ending.tell) {
        setText('tell-title', ending.tell.title);
        setText('claim', ending.tell.claim);
        setText('tell-note', ending.tell.note);
        setChildren(element('examples'), ending.tell.examples.map(makeExample));
    }
    element('ending').classList.toggle('is-won', ending.isWon);
    show('ending');
    if (ending.isWon)
        dropConfetti(element('ending'));
}

/**
 * @param {import('./state.js').Example} example
 * @returns {HTMLElement}
 */
function makeExample(example) {
    /** @param {import('./state.js').Move} move */
    const hand = move => setPicture(make('img'), move.id, move.name);
    const row = make('li');
    row.append(make('span', example.label), ...example.before.map(hand));
    if (example.faced)
        row.append(make('span', element('examples').dataset.against), hand(example.faced));
    if (row.children.length > 1)
        row.append('→');
    row.append(hand(example.move));
    return row;
}
