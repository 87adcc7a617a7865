// How one window opens another without knowing its class. forms/app implements it.
#pragma once

#include "forms/play/launch.h"

#include <filesystem>

struct ScoreRequest
{
    const GameType* game = nullptr;
    std::optional<ScoreTable> table;  ///< Without one, the table last played.
    std::optional<std::int64_t> newRow;
};

class Navigator
{
public:
    virtual void ShowLauncher() = 0;
    virtual void OpenGame(const GameType& game, const Launch& launch) = 0;
    virtual void OpenEditor(const GameType& game) = 0;
    virtual void ShowScores(const ScoreRequest& request) = 0;
    /// Throws InputError, and opens nothing, if the file is not a contest that can be played.
    virtual void ShowContests(const std::optional<std::filesystem::path>& file) = 0;
    /// The one with that id. With `handsIn`, as if Hand In were then clicked.
    virtual void ShowContest(const std::string& id, bool handsIn) = 0;
    /// Without a game, the one that was last chosen there.
    virtual void ShowBots(const GameType* game) = 0;
    virtual void OfferMerge(const std::filesystem::path& file) = 0;

protected:
    ~Navigator() = default;
};
