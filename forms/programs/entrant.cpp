#include "forms/programs/entrant.h"

#include "games/core/support/files.h"
#include "games/core/support/text.h"

namespace
{
PlayerName NameFrom(const std::filesystem::path& part)
{
    return PlayerName(Printable(PathToUtf8(part), PlayerName::kLongest - 1));
}

/// Files that begin alike, as those of one piece of homework do, differ at their ends.
PlayerName NameFromEndOf(const std::filesystem::path& part)
{
    const std::u32string whole = part.u32string();
    return NameFrom(whole.substr(whole.size() - std::min(whole.size(), PlayerName::kLongest - 1)));
}
}

Entrant ReadEntrant(const GameType& game, const std::string& typed)
{
    if (const auto ours = std::ranges::find(game.bots, Lowercase(typed), &BotType::name);
        ours != game.bots.end())
        return {PlayerName(ours->name), &*ours};

    const std::size_t equals = typed.find('=');
    if (equals == std::string::npos || equals == 0 || Trim(typed.substr(equals + 1)).empty())
    {
        std::vector<std::string> names(game.bots.size());
        std::ranges::transform(game.bots, names.begin(), &BotType::name);
        throw InputError(
            Message("--bot takes NAME=COMMAND or one of %s, not %s", Join(names, ", "), Quoted(typed)));
    }
    const std::string command = typed.substr(equals + 1);
    const std::filesystem::path file = PathFromUtf8(command);
    return {PlayerName(typed.substr(0, equals)),
            NeedsInterpreter(file) && IsProgramFile(file) ? ProgramInFile(file) : Program{command}};
}

std::vector<Entrant> EntrantsIn(const std::filesystem::path& folder)
{
    const std::vector<std::filesystem::path> files = ProgramFilesIn(folder);
    const auto keyOf = [](const std::filesystem::path& file) { return NameFrom(file.stem()).Key(); };
    std::vector<Entrant> entrants;
    for (const std::filesystem::path& file : files)
    {
        const bool hasNamesake = std::ranges::count(files, keyOf(file), keyOf) > 1;
        entrants.push_back(
            {hasNamesake ? NameFromEndOf(file.filename()) : NameFrom(file.stem()), ProgramInFile(file)});
    }
    return entrants;
}
