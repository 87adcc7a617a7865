#include "games/cure/race/dilemma.h"

#include <cstdlib>

namespace cure
{
Message Term::Text() const
{
    const std::string signedAmount = (amount < 0 ? "\u2212" : "+") + std::to_string(std::abs(amount));
    switch (stake)
    {
    case Stake::Points: return Message("%s points", signedAmount);
    case Stake::Trust: return Message("%s trust", signedAmount);
    case Stake::Research: return Message("%s%% research", signedAmount);
    case Stake::FlareUps: return Message("%s outbreaks to come", signedAmount);
    case Stake::Teams: return Message("one more team");
    case Stake::Healing: return Message("teams heal %s%% fewer", -amount);
    case Stake::Lockdowns: return Message("lockdowns are %s%% weaker", -amount);
    case Stake::OrderPrice: return Message("orders cost %s%% more trust", amount);
    case Stake::Travel: break;
    }
    return Message("%s%% more carriers travel", amount);
}

int Answer::Price() const
{
    const auto points = std::ranges::find(terms, Stake::Points, &Term::stake);
    return points == terms.end() ? 0 : std::max(0, -points->amount);
}

const std::vector<Dilemma>& WorldDilemmas()
{
    using enum Stake;
    static const std::vector<Dilemma> dilemmas{
        {"festival",
         Phrase("A great festival is about to begin. Millions want to go."),
         {{{Phrase("Cancel it"), {{Trust, -20}}}, {Phrase("Let them go"), {{FlareUps, 2}, {Trust, 5}}}}}},
        {"firm",
         Phrase("A drug firm offers you its notes on the virus, for a price."),
         {{{Phrase("Buy them"), {{Points, -400}, {Research, 12}}},
           {Phrase("Shame the firm"), {{Trust, 8}}}}}},
        {"trial",
         Phrase("Your doctors want to try out their work on people, sooner than is safe."),
         {{{Phrase("Allow it"), {{Research, 12}, {Trust, -20}}},
           {Phrase("Forbid it"), {{Research, -3}, {Trust, 5}}}}}},
        {"markets",
         Phrase("The virus may be coming from markets that sell live animals."),
         {{{Phrase("Shut them"), {{FlareUps, -2}, {Trust, -15}}},
           {Phrase("Tax them"), {{Points, 250}, {FlareUps, 2}}}}}},
        {"airlines",
         Phrase("Travel firms offer you money to call travel safe."),
         {{{Phrase("Take it"), {{Points, 600}, {Travel, 50}}}, {Phrase("Refuse"), {{Trust, -5}}}}}},
        {"rumour",
         Phrase("A rumour is going round that your teams spread the virus."),
         {{{Phrase("Answer it"), {{Points, -300}}}, {Phrase("Ignore it"), {{Trust, -20}}}}}},
        {"army",
         Phrase("The army offers you a team. People are afraid of soldiers."),
         {{{Phrase("Accept"), {{Teams, 1}, {Trust, -25}, {OrderPrice, 30}}},
           {Phrase("Decline"), {{Trust, 8}}}}}},
    };
    return dilemmas;
}

const Dilemma& MutationAgainst(Lean lean)
{
    using enum Stake;
    static const std::array<Dilemma, kLeans> mutations{{
        {"resists_teams",
         Phrase("You lean on your teams, and the virus has mutated to resist their drugs."),
         {{{Phrase("Buy new drugs"), {{Points, -600}}}, {Phrase("Make do"), {{Healing, -25}}}}}},
        {"new_coat",
         Phrase("You lean on research, and the virus has mutated. Your samples are out of date."),
         {{{Phrase("Buy new samples"), {{Points, -600}}}, {Phrase("Do the work again"), {{Research, -12}}}}}},
        {"spreads_at_home",
         Phrase("You lean on lockdowns, and the virus has mutated to spread inside homes."),
         {{{Phrase("Be stricter"), {{OrderPrice, 30}}}, {Phrase("Make do"), {{Lockdowns, -15}}}}}},
        {"slips_through",
         Phrase("You lean on borders, and the virus has mutated to slip past their checks."),
         {{{Phrase("Buy new tests"), {{Points, -400}}}, {Phrase("Make do"), {{Travel, 80}}}}}},
    }};
    return mutations.at(static_cast<std::size_t>(lean));
}
}
