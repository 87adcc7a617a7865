#include "games/core/choice.h"

#include "games/core/support/text.h"

#include <random>

Seed FreshSeed()
{
    return std::random_device()() >> 8U;
}

Choice ChoiceOf(const GameType& type, const Setup& setup)
{
    const Level& first = setup.levels.at(0);
    Choice choice{first,
                  setup.options,
                  setup.seed,
                  setup.daily,
                  setup.round,
                  setup.round ? setup.tuning : Tuning(),
                  setup.rulesVersion};
    if (setup.origin == Origin::Generated)
        choice.level = GeneratedLevel{type.CellsOf(first)};
    else if (const auto index = setup.origin == Origin::Shipped
                                    ? type.IndexIn(setup.rulesVersion, first.ContentKey())
                                    : std::nullopt)
        choice.level = ShippedLevel{*index};
    return choice;
}

Seed ParseSeed(std::string_view text)
{
    if (const auto seed = ParseNumber<Seed>(text))
        return *seed;
    throw InputError(Message("the seed %s is not a whole number from 0 to %s", Quoted(text), UINT64_MAX));
}

Choice DefaultChoice(const GameType& type)
{
    if (type.startsGenerated)
        return {.level = GeneratedLevel{type.sizes.front()}};
    return {.level = ShippedLevel{}};
}

Choice Renewed(const GameType& type, const Choice& choice)
{
    Choice renewed{choice.level, choice.options};
    if (auto* shipped = std::get_if<ShippedLevel>(&renewed.level))
        shipped->index =
            type.history.PlaceToday(type.VersionFor(choice.rulesVersion), shipped->index).value_or(0);
    return renewed;
}

Choice NextChoice(const GameType& type, const Choice& last)
{
    Choice choice = Renewed(type, last);
    if (const auto& ladder = type.ladder)
        if (const auto rung = ladder->RungIn(choice.options); rung && *rung + 1 < ladder->rungs.size())
            choice.options[ladder->option] = ladder->rungs[*rung + 1];
    if (std::holds_alternative<GeneratedLevel>(choice.level))
        return choice;
    choice.seed = last.seed;
    if (std::holds_alternative<Level>(choice.level))
        choice.level = DefaultChoice(type).level;
    else if (auto* shipped = std::get_if<ShippedLevel>(&choice.level);
             ++shipped->index == type.ShippedCount())
    {
        if (type.sizes.empty())
            shipped->index = 0;
        else
            choice.level = GeneratedLevel{type.sizes.front()};
    }
    return choice;
}

Setup MakeSetup(const GameType& type, const Choice& choice, Seed freshSeed)
{
    Setup setup{.seed = choice.seed.value_or(freshSeed),
                .daily = choice.daily,
                .options = type.CompleteOptions(choice.options),
                .tuning = choice.tuning,
                .round = choice.round,
                .rulesVersion = type.VersionFor(choice.rulesVersion)};
    const bool isCampaign = type.isCampaign != nullptr && type.isCampaign(setup.options);
    if (const auto* shipped = std::get_if<ShippedLevel>(&choice.level))
    {
        const std::vector<Level>& levels = type.ShippedLevels(setup.rulesVersion);
        if (shipped->index >= levels.size())
            throw InputError(Message("%s has no level %s", type.title, shipped->index + 1));
        const auto first = levels.begin() + static_cast<std::ptrdiff_t>(shipped->index);
        setup.levels.assign(first, isCampaign ? levels.end() : first + 1);
        setup.origin = Origin::Shipped;
    }
    else if (const auto* generated = std::get_if<GeneratedLevel>(&choice.level))
    {
        setup.levels = {type.Generate(setup.seed, generated->size, setup.options, setup.rulesVersion)};
        setup.origin = Origin::Generated;
    }
    else
        setup.levels = {std::get<Level>(choice.level)};
    setup.campaign = isCampaign && setup.origin != Origin::Own;
    return setup;
}
