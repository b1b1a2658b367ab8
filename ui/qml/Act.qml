import QtQuick
import Jokenpo

// Base type of the animations ("acts") in which the winning hand defeats the losing one. An act
// depends only on the time `t`, from 0 to 1, so it can be interrupted at any moment. The origin is
// between the hands: the winner's palm is at x = -140 and the loser's at x = 140. At t = 1 both
// moves must still be recognisable.
Item {
    property real t: 1
    property real unit: 0
    property Stance winner: Stance {}
    property Stance loser: Stance {}

    // Rises linearly from 0 at time `from` to 1 at time `to`.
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
}
