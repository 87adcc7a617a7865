// What the unit tests share: boards written as text, scratch folders, and checks of errors.
#pragma once

#include "games/catalogue.h"
#include "games/core/choice.h"
#include "games/core/replay/timeline.h"
#include "games/core/session.h"
#include "games/core/support/json.h"

#include <boost/test/unit_test.hpp>

using Lines = std::vector<std::string>;

Level LevelOf(std::string_view game, const Lines& lines);
Run RunOn(std::string_view game, const Lines& lines, Seed seed = 1, const Options& options = {});
Run RunOf(std::string_view game, const Choice& choice);

/// The game as a later release might have it, with a new version of its rules.
GameType WithLevelsReversed(std::string_view game);

/// Gives the same line of commands on each of that many ticks.
void Play(Run& run, std::string_view line, int ticks = 1);

/// Lets the bot play the first seat, and nobody any other, until the game ends or has run that many ticks.
void PlayOut(Run& run, Bot& bot, std::int64_t lastTick);
/// Plays to the end with bots in every seat, and that one in the first.
Run PlayedOut(std::string_view bot, Run run);

/// Lets the best bot play, and returns how the game stands then.
Status PlayBest(Run& run, std::int64_t lastTick = kMostTicks);

/// What `check` would print after the file's name: a verdict, or "LINE: WHAT".
std::string CheckText(std::string_view game, const Lines& lines);

/// The message of the exception that the action throws, or "no error".
std::string ErrorOf(const std::function<void()>& action);

boost::test_tools::predicate_result Contains(const std::string& text, std::string_view part);

/// Waits for another thread. A generous limit only keeps a fault from hanging the suite.
bool Eventually(const std::function<bool()>& holds);

/// A new folder that is deleted at the end of the test.
class ScratchFolder
{
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(std::string_view name) const;

private:
    std::filesystem::path m_path;
};

/// A message is compared and shown in English.
bool operator==(const Message& message, const char* english);
std::ostream& operator<<(std::ostream& stream, const Message& message);

std::ostream& operator<<(std::ostream& stream, Cell cell);
std::ostream& operator<<(std::ostream& stream, Status status);
std::ostream& operator<<(std::ostream& stream, Direction direction);
