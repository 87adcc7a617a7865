// A bout that is watched. It runs on a thread of its own, as far as it is allowed, and keeps its latest
// moves.
#pragma once

#include "forms/programs/bout.h"

#include <condition_variable>
#include <deque>
#include <thread>

/// What the program saw before a move, and what it made of that.
struct RehearsedMove
{
    std::shared_ptr<const Game> game;
    std::shared_ptr<const Sketch> sketch;
    std::string answer;       ///< Its last line.
    std::string printed;      ///< The start of what it printed, on one line.
    std::string log;          ///< A Transcript's text.
    bool isAfterEnd = false;  ///< No move was asked for.
};

class Rehearsal
{
public:
    /// Moves are counted from 0. The last is the one in hand: the program is asked for it as soon as the one
    /// before has been made.
    struct Progress
    {
        std::size_t first = 0;  ///< Those before it have made room.
        std::size_t last = 0;
        bool isBusy = true;  ///< More will happen without being allowed.
        bool isThinking = true;
        std::optional<Message> outcome;
        bool hasForfeited = false;
    };

    /// The program has the first seat.
    Rehearsal(Run run, std::vector<Entrant> entrants);

    Progress GetProgress() const;
    /// One that is no longer kept gives the first that is.
    std::shared_ptr<const RehearsedMove> MoveAt(std::size_t index) const;

    /// From now on it may make that many more moves.
    void Allow(std::size_t moves);
    /// For the person in the second seat. Each move takes one turn.
    void Steer(Direction direction);

private:
    void Play(const std::stop_token& stop, Run run, std::vector<Entrant> entrants);
    void PlayMove(Bout& bout, const std::stop_token& stop);
    void OpenMove(const Bout& bout);
    void Hear(Voice voice, std::string_view line);
    void CloseMove(const Bout& bout, const std::vector<Command>& commands);
    void End(const Message& outcome, bool hasForfeited);
    std::size_t Last() const { return m_first + m_moves.size() - 1; }

    mutable std::mutex m_mutex;
    std::condition_variable_any m_allowed;
    std::deque<std::shared_ptr<const RehearsedMove>> m_moves;
    std::size_t m_first = 0;
    std::size_t m_bytes = 0;  ///< Of the closed moves, roughly.
    RehearsedMove m_open;
    std::optional<Transcript> m_openLog;  ///< While the last move is open, it is these two.
    std::size_t m_limit = 0;              ///< The moves before this one may be made.
    std::deque<Direction> m_turns;
    std::optional<Message> m_outcome;
    bool m_hasForfeited = false;

    std::jthread m_thread;  ///< Last, as it must end first.
};
