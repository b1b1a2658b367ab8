#include "ui/art/hand_pose.h"

#include <cmath>

namespace jokenpo {
namespace {

constexpr Finger curledIndex{{12, -28}, {40, -29}, {20, -27}};
constexpr Finger curledMiddle{{12, -9}, {44, -10}, {16, -9}};
constexpr Finger curledRing{{12, 10}, {42, 9}, {15, 10}};
constexpr Finger curledLittle{{12, 28}, {36, 27}, {16, 28}};
constexpr Finger raisedThumb{{-22, -22}, {-10, -52}, {12, -69}};
constexpr Finger tuckedThumb{{-22, -20}, {4, -22}, {17, 8}};

constexpr HandPose rock{{curledIndex, curledMiddle, curledRing, curledLittle},
                        {{-22, -22}, {6, -42}, {22, -12}}};

constexpr HandPose paper{
    {Finger{{12, -28}, {56, -32}, {92, -36}}, Finger{{12, -9}, {60, -10}, {102, -11}},
     Finger{{12, 10}, {58, 11}, {95, 14}}, Finger{{12, 28}, {48, 32}, {77, 38}}},
    raisedThumb};

constexpr HandPose wrappedPaper{
    {Finger{{12, -28}, {62, -32}, {88, -8}}, Finger{{12, -9}, {62, -13}, {88, 14}},
     Finger{{12, 10}, {56, 7}, {78, 33}}, Finger{{12, 28}, {46, 26}, {62, 48}}},
    {{-22, -22}, {0, -46}, {28, -50}}};

constexpr HandPose scissors{
    {Finger{{12, -27}, {54, -41}, {94, -54}}, Finger{{12, -9}, {58, -2}, {102, 6}},
     Finger{{12, 10}, {40, 14}, {17, 12}}, Finger{{12, 28}, {34, 30}, {16, 29}}},
    tuckedThumb};

constexpr HandPose shutScissors{{Finger{{12, -27}, {56, -28}, {98, -28}},
                                 Finger{{12, -9}, {58, -11}, {103, -13}}, scissors.fingers[2],
                                 scissors.fingers[3]},
                                tuckedThumb};

// The index and middle fingers hide the other two.
constexpr HandPose lizard{
    {Finger{{8, -28}, {56, -58}, {100, -27}}, Finger{{10, -12}, {54, -40}, {90, -15}},
     Finger{{10, -12}, {54, -40}, {90, -15}}, Finger{{10, -12}, {54, -40}, {90, -15}}},
    {{-8, 23}, {40, 38}, {82, 24}},
    1};

constexpr HandPose bitingLizard{
    {Finger{{8, -28}, {62, -44}, {102, -8}}, Finger{{10, -12}, {57, -25}, {90, 2}},
     Finger{{10, -12}, {57, -25}, {90, 2}}, Finger{{10, -12}, {57, -25}, {90, 2}}},
    {{-8, 23}, {42, 31}, {84, 19}},
    1};

constexpr HandPose spock{
    {Finger{{12, -28}, {52, -43}, {86, -56}}, Finger{{12, -9}, {57, -25}, {98, -40}},
     Finger{{12, 10}, {55, 23}, {93, 35}}, Finger{{12, 28}, {45, 39}, {72, 48}}},
    {{-22, -22}, {-17, -54}, {0, -75}}};

Finger between(const Finger &from, const Finger &to, double amount)
{
    return {from.knuckle + (to.knuckle - from.knuckle) * amount,
            from.joint + (to.joint - from.joint) * amount, from.tip + (to.tip - from.tip) * amount};
}

} // namespace

HandPose HandPose::of(Move move)
{
    static constexpr PerMove<HandPose> poses{rock, paper, scissors, lizard, spock};
    return poses[move];
}

HandPose HandPose::gripping(Move move)
{
    static constexpr PerMove<HandPose> poses{rock, wrappedPaper, shutScissors, bitingLizard, spock};
    return poses[move];
}

HandPose HandPose::toward(const HandPose &other, double amount) const
{
    HandPose pose;
    for (std::size_t index = 0; index < fingers.size(); ++index)
        pose.fingers[index] = between(fingers[index], other.fingers[index], amount);
    pose.thumb = between(thumb, other.thumb, amount);
    pose.eye = std::lerp(eye, other.eye, amount);
    return pose;
}

} // namespace jokenpo
