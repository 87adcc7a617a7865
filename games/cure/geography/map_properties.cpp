// The names and figures in the properties of a map's features, however the publisher spelled them.
#include "games/core/support/failure.h"
#include "games/core/support/text.h"
#include "games/cure/geography/geo_map.h"

#include <cmath>
#include <set>

namespace cure
{
namespace
{
/// By name, in lower case.
using Properties = std::map<std::string, const Json*>;

/// Those that have a value. The feature's own id counts as one, if it is a text.
Properties PropertiesOf(const Json& feature)
{
    Properties found;
    const auto add = [&](const std::string& key, const Json& value) {
        if (value.is_number() || (value.is_string() && !Trim(value.get<std::string>()).empty()))
            found.try_emplace(Lowercase(Trim(key)), &value);
    };
    if (const auto id = feature.find("id"); id != feature.end() && id->is_string())
        add("id", *id);
    if (const auto properties = feature.find("properties");
        properties != feature.end() && properties->is_object())
        for (const auto& property : properties->items())
            add(property.key(), property.value());
    return found;
}

/// The first of these that is there.
const Json* Property(const Properties& properties, std::initializer_list<std::string_view> spellings)
{
    for (const std::string_view spelling : spellings)
        if (const auto found = properties.find(std::string(spelling)); found != properties.end())
            return found->second;
    return nullptr;
}

/// One that names no year, or else that of the latest, as in "pop_2014" or "2020 Population".
const Json* Population(const Properties& properties)
{
    if (const Json* plain =
            Property(properties, {"pop_est", "population", "pop", "pop_total", "pop_cntry", "inhabitants"}))
        return plain;
    std::map<int, const Json*> byYear;
    for (const auto& [key, value] : properties)
    {
        std::string digits;
        std::string letters;
        for (const char each : key)
            if (std::string_view(" _-.()").find(each) == std::string_view::npos)
                (each >= '0' && each <= '9' ? digits : letters) += each;
        constexpr std::array words{"pop",        "popest",          "poptotal",    "totpop",     "totalpop",
                                   "population", "totalpopulation", "popestimate", "inhabitants"};
        if (digits.size() == 4 && std::ranges::count(words, letters) > 0)
            byYear.try_emplace(ParseNumber<int>(digits).value_or(0), value);
    }
    return byYear.empty() ? nullptr : byYear.rbegin()->second;
}

/// Takes "1,234,567", "1 234 567" and "1.234.567" as well as plain numbers.
std::optional<double> NumberIn(const Json& value)
{
    if (value.is_number())
        return value.get<double>();
    std::string text = ReplaceAll(ReplaceAll(value.get<std::string>(), "\u00A0", " "), "\u202F", " ");
    for (const char separator : std::string_view(", '_."))
    {
        const auto count = std::ranges::count(text, separator);
        const std::size_t first = text.find(separator);
        const bool groupsThousands = count > 0 &&
                                     text.find_first_not_of("0123456789", first + 1) >= first + 4 &&
                                     first + 4 <= text.size();
        if (groupsThousands && (separator != '.' || count > 1))
            std::erase(text, separator);
    }
    return ParseNumber<double>(Trim(text));
}

/// Published maps write 0 or -99 for "unknown".
std::optional<double> Amount(const Json* value, const Message& what)
{
    if (value == nullptr)
        return std::nullopt;
    const std::optional<double> number = NumberIn(*value);
    if (!number && value->get<std::string>().find_first_of("0123456789") != std::string::npos)
        throw InputError(Message("the %s %s is not a plain number", what, Quoted(value->get<std::string>())));
    return number && std::isfinite(*number) && *number > 0 ? number : std::nullopt;
}

std::string NameIn(const Json* value)
{
    return value == nullptr
               ? ""
               : Join(SplitWords(value->is_string() ? value->get<std::string>() : JsonText(*value)), " ");
}

std::size_t DistinctIn(const std::vector<std::string>& names)
{
    std::set distinct(names.begin(), names.end());
    distinct.erase("");
    return distinct.size();
}

/// As opposed to a code such as "FR-75", "IND.1_1" or "IN.AN".
bool ReadsAsName(const std::string& text)
{
    const auto has = [&](std::string_view letters) {
        return text.find_first_of(letters) != std::string::npos;
    };
    const bool isCapitals = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ.-_") == std::string::npos;
    return !has("0123456789") && !(isCapitals && (text.size() <= 3 || has(".-_")));
}

/// The first property that identifies the region. A mere number in `id` is only the feature's place in the
/// file.
std::string CodeIn(const Properties& properties)
{
    for (const auto& [key, value] : properties)
        if (key.ends_with("code") || key.starts_with("code") || key.starts_with("iso") || key == "fips" ||
            key == "geoid")
            return NameIn(value);
    const Json* id = Property(properties, {"id"});
    return id != nullptr && id->is_string() ? NameIn(id) : "";
}

/// The text property that best tells the features apart, if any makes that many countries.
std::optional<std::string> MostTellingProperty(const Json& features, std::size_t fewest)
{
    std::map<std::string, std::set<std::string>> values;
    for (const Json& feature : features)
    {
        if (feature.contains("id") && feature["id"].is_string())
            values["id"].insert(NameIn(&feature["id"]));
        if (feature.contains("properties") && feature["properties"].is_object())
            for (const auto& property : feature["properties"].items())
                if (property.value().is_string() && !NameIn(&property.value()).empty())
                    values[property.key()].insert(NameIn(&property.value()));
    }
    std::erase_if(values, [&](const auto& entry) { return entry.second.size() < fewest; });
    if (values.empty())
        return std::nullopt;

    const auto merit = [](const auto& entry) {
        const auto& [key, texts] = entry;
        const bool areNames = 2 * std::ranges::count_if(texts, ReadsAsName) > std::ssize(texts);
        return std::tuple(texts.size() >= kFewestCountries, texts.size() <= kMostCountries, areNames,
                          texts.size(), Lowercase(key).starts_with("name"));
    };
    return std::ranges::max_element(values, {}, merit)->first;
}
}

std::vector<std::string> NamesOf(const Json& features, std::vector<Message>& notes)
{
    const auto namesBy = [&](std::initializer_list<std::string_view> spellings) {
        std::vector<std::string> names;
        for (const Json& feature : features)
            names.push_back(NameIn(Property(PropertiesOf(feature), spellings)));
        return names;
    };
    std::vector<std::string> names =
        namesBy({"name", "admin", "name_en", "name_long", "country", "country_name", "cntry_name", "name_0",
                 "shapename", "sovereignt", "title", "label"});
    // Even too few are better than fewer, so that a refusal gives the true count. With no names, numbers
    // serve.
    const std::size_t named = DistinctIn(names);
    if (const auto key = named < kFewestCountries
                             ? MostTellingProperty(features, named == 0 ? kFewestCountries : named + 1)
                             : std::nullopt)
    {
        names = namesBy({Lowercase(Trim(*key))});
        notes.push_back(Message("the countries are named by the property %s", Quoted(*key)));
    }
    else if (named == 0)
        notes.push_back(Message("no property names the countries, so they are numbered"));

    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index].empty())
            names[index] = "Country " + std::to_string(index + 1);
    return names;
}

void ReadFigures(const Json& feature, GeoCountry& country)
{
    const Properties properties = PropertiesOf(feature);
    country.code = CodeIn(properties);
    country.population = Amount(Population(properties), Message("population"));
    country.gdpInMillions = Amount(Property(properties, {"gdp_md_est", "gdp_md", "gdp"}), Message("GDP"));
    if (country.population > static_cast<double>(kMostPeople))
        throw InputError(Message("the population is above the limit of 9 billion"));
    // One that is not a number is passed over, as the map can do without it.
    if (const Json* density =
            Property(properties, {"density", "pop_density", "population_density", "pop_dens"}))
        if (const auto number = NumberIn(*density); number && std::isfinite(*number) && *number > 0)
            country.density = number;
}
}
