#include "games/core/rules_history.h"

bool RulesHistory::Has(std::int64_t version) const
{
    return version >= 1 && version <= newest;
}

ScoreTable RulesHistory::Under(int version, ScoreTable table) const
{
    table.id.rulesVersion = unchangedSince == nullptr ? version : unchangedSince(table.id, version);
    return table;
}

bool RulesHistory::IsCurrent(const ScoreTable& table) const
{
    return IsRound(table) || Under(newest, table).id == table.id;
}

std::optional<std::size_t> RulesHistory::PlaceToday(int version, std::size_t index) const
{
    const std::vector<std::string_view> then = Has(version) ? rulesOf(version).levels : SharedRules().levels;
    if (index >= then.size())
        return std::nullopt;
    const std::vector<std::string_view> today = rulesOf(newest).levels;
    const auto fileName = [](std::string_view path) {
        return path.substr(path.find_first_not_of("/0123456789-", path.rfind('/')));
    };
    const auto same = std::ranges::find(today, fileName(then[index]), fileName);
    return same == today.end() ? std::nullopt : std::optional(static_cast<std::size_t>(same - today.begin()));
}
