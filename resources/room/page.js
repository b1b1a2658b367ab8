// Shows the state that the host sends. The rules are all on the host.

import {BetView} from './bet.js';
import {BuilderView} from './builder.js';
import {Connection} from './connection.js';
import {dropConfetti, element, make, setPicture, setText, show} from './dom.js';

/** @typedef {import('./state.js').State} State */

const alertMilliseconds = 4000;
const texts = document.body.dataset;

/** @type {State | null} */
let shown = null;
let alertEnd = 0;

const connection = new Connection({
    onState,
    onRefused: reason => interruptWith(reason, 'thinking'),
    onSilence: () => setText('alert', texts.offline || ''),
    onClosed: () => interruptWith(texts.closed || '', 'happy'),
});

const betView = new BetView(move => {
    if (connection.change || !shown || !shown.bet || shown.bet.ending)
        return false;
    connection.send('throw', {id: shown.id, round: shown.bet.track.length + 1, move});
    return true;
});

const builderView = new BuilderView(table => connection.send('bot', table));

/**
 * @param {State} state
 * @param {boolean} isOwnChange
 */
function onState(state, isOwnChange) {
    if (Date.now() > alertEnd)
        setText('alert', '');
    const before = shown;
    // While taps are on their way, the host's table is older than the one on the screen.
    const isOutdated = state.builder && connection.change;
    if (isOutdated || (!isOwnChange && JSON.stringify(state) === JSON.stringify(before)))
        return;
    shown = state;
    setText('name', state.name);

    if (state.bet) {
        const hasAdvanced = before !== null && before.id === state.id && before.bet !== undefined
            && state.bet.track.length > before.bet.track.length;
        if (hasAdvanced && !isOwnChange) {
            setText('alert', texts.stale || '');
            alertEnd = Date.now() + alertMilliseconds;
        }
        betView.display(state.bet, hasAdvanced && isOwnChange);
    } else if (state.builder) {
        betView.leave();
        builderView.display(state.builder);
    } else if (state.news) {
        displayNews(state.news);
    }
}

/** @param {import('./state.js').News} news */
function displayNews(news) {
    betView.leave();
    setPicture(element('news-face'), news.mood);
    setText('news-place', news.place > 0 ? String(news.place) : '');
    setText('news-headline', news.headline);
    setText('news-detail', news.detail);
    setText('spoken', `${news.headline} ${news.detail}`);
    show('news');
    if (news.place > 0 && news.place <= 3)
        dropConfetti(element('news'));
}

/**
 * @param {string} headline
 * @param {string} mood
 */
function interruptWith(headline, mood) {
    setText('alert', '');
    if (element('news').hidden || element('news-headline').textContent !== headline)
        displayNews({headline, detail: '', mood, place: 0});
    shown = null;
}

// The faces are fetched now, so that none comes late to its throw.
for (const mood of ['sad', 'smug', 'surprised', 'thinking', 'thrilled'])
    setPicture(make('img'), mood);
connection.run();
