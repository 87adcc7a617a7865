#include "games/core/replay/setup_json.h"

#include "games/core/support/text.h"

namespace
{
constexpr std::array kOriginNames{"shipped", "generated", "own"};
constexpr std::size_t kLongestMarkText = 100;
}

Json SetupJson(const GameType& type, const Setup& setup)
{
    Json levels = Json::array();
    for (const Level& level : setup.levels)
        levels.push_back(type.ownFormat ? Json{{"name", level.name}, {"data", ParseJson(level.data)}}
                                        : Json(LevelText(level)));

    Json json{{"game", type.id},
              {"rules", setup.rulesVersion},
              {"seed", std::to_string(setup.seed)},  // as text: many JSON tools round large numbers
              {"origin", kOriginNames[static_cast<std::size_t>(setup.origin)]},
              {"campaign", setup.campaign},
              {"daily", setup.daily ? Json(*setup.daily) : Json()},
              {"options", setup.options},
              {"tuning", setup.tuning},
              {"levels", std::move(levels)}};
    if (const std::optional<RoundMark>& round = setup.round)
        json["contest"] = {{"id", round->contestId}, {"name", round->contestName}, {"round", round->number}};
    return json;
}

InputError FieldReader::Damage(const Json::exception& error) const
{
    const std::string_view cause = error.what();
    return InputError(Message("%s is damaged: %s", subject, Trim(cause.substr(cause.find(']') + 1))));
}

std::int64_t FieldReader::WholeNumber(const Json& value, const Message& what, std::int64_t lowest,
                                      std::int64_t highest) const
{
    if (!value.is_number_integer() || value.get<double>() < static_cast<double>(lowest) ||
        value.get<double>() > static_cast<double>(highest))
        throw InputError(
            Message("%s's %s must be a whole number from %s to %s", subject, what, lowest, highest));
    return value.get<std::int64_t>();
}

void FieldReader::RequireKnownVersion(const Json& version, const Message& what, int newest) const
{
    if (WholeNumber(version, what, 1, INT32_MAX) > newest)
        throw InputError(Message("%s comes from a newer version of Formcade; update to open it", subject));
}

const GameType& FieldReader::ReadGame(const Json& json, const GameTypes& types) const
{
    const auto id = json.at("game").get<std::string>();
    const auto type = std::ranges::find(types, id, &GameType::id);
    if (type == types.end())
        throw InputError(Message("%s is of %s, a game that this version does not have", subject, Quoted(id)));
    RequireKnownVersion(json.at("rules"), Message("rules version"), (*type)->history.newest);
    return **type;
}

Setup FieldReader::ReadSetup(const Json& json, const GameType& type) const
{
    const auto* origin = std::ranges::find(kOriginNames, json.at("origin").get<std::string>());
    const auto seed = ParseNumber<Seed>(json.at("seed").get<std::string>());
    if (origin == kOriginNames.end() || !seed)
        throw InputError(Message("%s's origin or seed is damaged", subject));

    Setup setup{.seed = *seed,
                .origin = static_cast<Origin>(origin - kOriginNames.begin()),
                .campaign = json.at("campaign").get<bool>(),
                .options = json.at("options").get<Options>(),
                .rulesVersion = json.at("rules").get<int>()};
    if (const Json& date = json.at("daily"); !date.is_null())
        setup.daily = static_cast<int>(WholeNumber(date, Message("daily date"), 0, 9999'12'31));
    for (const auto& number : json.at("tuning").items())
        setup.tuning[number.key()] =
            static_cast<int>(WholeNumber(number.value(), Message("tuning"), INT32_MIN, INT32_MAX));
    for (const Json& level : json.at("levels"))
        setup.levels.push_back(type.ownFormat
                                   ? Level{.name = level.at("name"), .data = JsonText(level.at("data"))}
                                   : ReadLevel(level.get<std::string>(), type.syntax));
    if (const auto mark = json.find("contest"); mark != json.end())
        setup.round = {Printable(mark->at("id").get<std::string>(), kLongestMarkText),
                       Printable(mark->at("name").get<std::string>(), kLongestMarkText),
                       static_cast<int>(WholeNumber(mark->at("round"), Message("round"), 1, INT32_MAX))};
    return setup;
}
