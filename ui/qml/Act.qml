import QtQuick
import Jokenpo

// What the winner does to the loser, as a pure function of the time `t`, so that it can be cut
// short at any moment. The origin lies between the hands; the winner's palm is at x = -140 and the
// loser's at x = 140. At t = 1 both moves must still be recognisable.
Item {
    property real t: 1
    property real unit: 0
    property Stance winner: Stance {}
    property Stance loser: Stance {}

    // The share of the time from `from` to `to` that has passed.
    function span(from: real, to: real): real {
        return Math.max(0, Math.min(1, (t - from) / (to - from)));
    }

    // Like span(), starting and ending gently.
    function ease(from: real, to: real): real {
        const share = span(from, to);
        return share * share * (3 - 2 * share);
    }

    // Rises to 1 at `peak` and falls back to 0.
    function pulse(from: real, peak: real, to: real): real {
        return ease(from, peak) - ease(peak, to);
    }

    // Swings `times` times between -1 and 1, dying away.
    function shake(from: real, to: real, times: int): real {
        const share = span(from, to);
        return Math.sin(2 * Math.PI * times * share) * (1 - share);
    }

    // The fading of a hand that was beaten at time `from`.
    function beaten(from: real): color {
        const card = Theme.colors.card;
        return Qt.rgba(card.r, card.g, card.b, 0.35 * ease(from, from + 0.2));
    }
}
