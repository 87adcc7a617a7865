// The subcommands of formcade-cli. Each returns its exit status, and throws for a failure (status 2).
#pragma once

#include "db/exchange/merge.h"
#include "games/core/choice.h"

struct PlayRequest
{
    std::optional<std::string> code;
    std::optional<std::string> levelFile;
    std::optional<Seed> seed;
    Options options;
    std::optional<int> rulesVersion;
    std::optional<std::string> bot;
    std::optional<std::int64_t> ticks;
    bool quiet = false;
    std::optional<std::string> recordFile;
    std::optional<std::string> name;
    std::optional<std::string> dataFolder;
};

/// How a list is written, and where.
struct Output
{
    std::string format = "table";
    std::optional<std::string> file;  ///< Without one, the standard output.

    void Write(const std::string& text) const;
};

struct ScoresRequest
{
    std::optional<std::string> game;
    bool all = false;
    bool best = false;
    Output output;
    std::optional<std::string> dataFolder;
};

struct TournamentRequest
{
    std::vector<std::string> bots;
    std::vector<std::string> botFolders;
    std::vector<std::string> levelFiles;
    Options options;
    int games = 10;
    Seed firstSeed = 1;
    std::optional<int> ms;  ///< Without these two, the protocol's own limits hold.
    std::optional<int> moves;
    std::optional<std::string> recordFolder;
    Output output;
};

int CheckCommand(const GameType& type, const std::vector<std::string>& files);
int GenerateCommand(const GameType& type, Seed seed, const std::optional<std::string>& size,
                    const Options& options, std::optional<int> rulesVersion);
int PlayCommand(const GameType& type, const PlayRequest& request);
/// As one line of JSON.
void PrintState(const Game& game);

int VerifyCommand(const std::vector<std::string>& files);
int MapCommand(const std::string& file);
int TronBotCommand(Milliseconds time);
int TournamentCommand(const GameType& type, const TournamentRequest& request);
int StandingsCommand(const std::string& name, const Output& output,
                     const std::optional<std::string>& dataFolder);
int MergeCommand(const std::vector<std::string>& files, MergeExtras extras,
                 const std::optional<std::string>& dataFolder);
int ScoresCommand(const ScoresRequest& request);
