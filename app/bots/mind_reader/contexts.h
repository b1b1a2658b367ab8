#pragma once

#include "bots/forecasting/recent_rounds.h"

namespace jokenpo::mind_reader {

/// A context with its label in the weight file.
struct NamedContext
{
    const char *name;
    Context context;
};

// clang-format off

/// The population model has a trained table for each of these, and one for the first move. The last
/// `openingTableCount` describe how people open a match, and fade as it goes on.
inline constexpr auto populationContexts = std::to_array<NamedContext>({
    {"step by result",          {.from = lastMove, .results = 1}},
    {"step by result and step", {.from = lastMove, .results = 1, .steps = 1}},
    {"step by 2 steps",         {.from = lastMove, .steps = 2}},
    {"step by 3 steps",         {.from = lastMove, .steps = 3}},
    {"step by 2 of each",       {.from = lastMove, .results = 2, .steps = 2}},
    {"move",                    {}},
    {"from move 2",             {.from = {RoundField::Move, 2}}},
    {"from move 3",             {.from = {RoundField::Move, 3}}},
    {"from move 4",             {.from = {RoundField::Move, 4}}},
    {"from faced 2",            {.from = {RoundField::Faced, 2}}},
    {"from faced 3",            {.from = {RoundField::Faced, 3}}},
    {"from faced 4",            {.from = {RoundField::Faced, 4}}},
    {"move by move",            {.moves = 1}},
    {"move by 2 moves",         {.moves = 2}},
    {"move by pair",            {.moves = 1, .faced = 1}},
    {"opening step by result",  {.from = lastMove, .results = 1}},
    {"opening move",            {}},
    {"opening from move 2",     {.from = {RoundField::Move, 2}}},
});

inline constexpr std::size_t openingTableCount = 3;

/// The contexts in which this player's habits are learned during a match.
inline constexpr auto habitContexts = std::to_array<NamedContext>({
    {"move",                    {}},
    {"move by move",            {.moves = 1}},
    {"move by 2 moves",         {.moves = 2}},
    {"move by 3 moves",         {.moves = 3}},
    {"move by result",          {.results = 1}},
    {"move by faced",           {.faced = 1}},
    {"move by pair",            {.moves = 1, .faced = 1}},
    {"move by 2 pairs",         {.moves = 2, .faced = 2}},
    {"step",                    {.from = lastMove}},
    {"step by step",            {.from = lastMove, .steps = 1}},
    {"step by 2 steps",         {.from = lastMove, .steps = 2}},
    {"step by 3 steps",         {.from = lastMove, .steps = 3}},
    {"step by result",          {.from = lastMove, .results = 1}},
    {"step by 2 results",       {.from = lastMove, .results = 2}},
    {"step by result and step", {.from = lastMove, .results = 1, .steps = 1}},
    {"step by 2 of each",       {.from = lastMove, .results = 2, .steps = 2}},
    {"reply",                   {.from = lastFaced}},
    {"reply by reply",          {.from = lastFaced, .replies = 1}},
    {"reply by 2 replies",      {.from = lastFaced, .replies = 2}},
    {"reply by faced step",     {.from = lastFaced, .facedSteps = 1}},
    {"from move 2",             {.from = {RoundField::Move, 2}}},
    {"from faced 2",            {.from = {RoundField::Faced, 2}}},
    {"from move 3",             {.from = {RoundField::Move, 3}}},
});

/// The contexts in which the player may have noticed the bot's habits, from the bot's point of
/// view.
inline constexpr auto botHabitContexts = std::to_array<NamedContext>({
    {"move",                    {}},
    {"move by move",            {.moves = 1}},
    {"step",                    {.from = lastMove}},
    {"step by result",          {.from = lastMove, .results = 1}},
    {"reply",                   {.from = lastFaced}},
});

/// The contexts in which the player may be favouring the moves that have been winning.
inline constexpr auto rewardContexts = std::to_array<NamedContext>({
    {"move",                    {}},
    {"step",                    {.from = lastMove}},
    {"step by result",          {.from = lastMove, .results = 1}},
    {"reply",                   {.from = lastFaced}},
});

// clang-format on

} // namespace jokenpo::mind_reader
