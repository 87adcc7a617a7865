// How other people's programs play a game. docs/bots.md describes each protocol.
#pragma once

#include "games/core/programs/channel.h"
#include "games/core/programs/sketch.h"

/// A bot that has its commands from a program.
class Interpreter : public Bot
{
public:
    /// After the last move.
    virtual void TellEnd(const Game& /*game*/) {}
    /// Null if the protocol has no drawing.
    virtual const Sketch* GetSketch() const { return nullptr; }
};

/// The lines of `formcade-cli play`: a state in JSON for each tick, and a line of commands in answer.
std::unique_ptr<Interpreter> SpeakJsonLines(Channel& channel, std::span<const VerbSyntax> verbs);

/// For a protocol in which each question has one answer.
std::string Ask(Channel& channel, std::string_view question);

struct Protocol
{
    std::unique_ptr<Interpreter> (*speak)(Channel&, std::span<const VerbSyntax>) = SpeakJsonLines;
    bool isDuel = false;  ///< Two meet in each game. Otherwise each plays alone.
    Milliseconds perMove{1000};
    int mostMoves = 20'000;       ///< Then the game is stopped, and counts as it stands.
    bool playsLevelOnce = false;  ///< No seed makes a difference to a level that is given.
    bool forfeitsBreakTies = true;
    Tuning tuning;
    /// For a game that no seed changes: one of the level's other forms, counted from 0.
    Level (*vary)(Level, std::uint64_t number) = nullptr;
    /// The fields of the last state that a tournament reports.
    std::vector<std::string> reported{"status", "tick", "score"};
};
