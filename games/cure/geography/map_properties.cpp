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
/// The first of these properties that has a value, in any letter case.
const Json* Property(const Json& feature, std::initializer_list<std::string_view> spellings)
{
    const auto properties = feature.find("properties");
    if (properties == feature.end() || !properties->is_object())
        return nullptr;
    for (const std::string_view spelling : spellings)
        for (const auto& property : properties->items())
        {
            const Json& value = property.value();
            if (Lowercase(Trim(property.key())) == spelling &&
                (value.is_number() || (value.is_string() && !Trim(value.get<std::string>()).empty())))
                return &value;
        }
    return nullptr;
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

/// The text property that best tells the features apart, if any makes enough countries.
std::optional<std::string> MostTellingProperty(const Json& features)
{
    std::map<std::string, std::set<std::string>> values;
    for (const Json& feature : features)
        if (feature.contains("properties") && feature["properties"].is_object())
            for (const auto& property : feature["properties"].items())
                if (property.value().is_string() && !NameIn(&property.value()).empty())
                    values[property.key()].insert(NameIn(&property.value()));
    std::erase_if(values, [](const auto& entry) { return entry.second.size() < kFewestCountries; });
    if (values.empty())
        return std::nullopt;

    const auto merit = [](const auto& entry) {
        const auto& [key, texts] = entry;
        const bool areNames = 2 * std::ranges::count_if(texts, ReadsAsName) > std::ssize(texts);
        return std::tuple(texts.size() <= kMostCountries, areNames, texts.size(),
                          Lowercase(key).starts_with("name"));
    };
    return std::ranges::max_element(values, {}, merit)->first;
}
}

std::vector<std::string> NamesOf(const Json& features, std::vector<Message>& notes)
{
    const auto namesBy = [&](std::initializer_list<std::string_view> spellings) {
        std::vector<std::string> names;
        for (const Json& feature : features)
            names.push_back(NameIn(Property(feature, spellings)));
        return names;
    };
    std::vector<std::string> names =
        namesBy({"name", "admin", "name_en", "name_long", "country", "country_name", "cntry_name", "name_0",
                 "shapename", "sovereignt", "title", "label"});
    if (const auto key = DistinctIn(names) < kFewestCountries ? MostTellingProperty(features) : std::nullopt)
    {
        names = namesBy({Lowercase(Trim(*key))});
        notes.push_back(Message("the countries are named by the property %s", Quoted(*key)));
    }
    else if (DistinctIn(names) == 0)
        notes.push_back(Message("no property names the countries, so they are numbered"));

    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index].empty())
            names[index] = "Country " + std::to_string(index + 1);
    return names;
}

void ReadFigures(const Json& feature, GeoCountry& country)
{
    country.population = Amount(Property(feature, {"pop_est", "population", "pop", "pop_total", "pop_cntry",
                                                   "pop2020", "pop2010", "pop2005", "inhabitants"}),
                                Message("population"));
    country.gdpInMillions = Amount(Property(feature, {"gdp_md_est", "gdp_md", "gdp"}), Message("GDP"));
    if (country.population > static_cast<double>(kMostPeople))
        throw InputError(Message("the population is above the limit of 9 billion"));
    // One that is not a number is passed over, as the map can do without it.
    if (const Json* density = Property(feature, {"density", "pop_density", "population_density", "pop_dens"}))
        if (const auto number = NumberIn(*density); number && std::isfinite(*number) && *number > 0)
            country.density = number;
}
}
