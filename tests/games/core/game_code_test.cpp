#include "games/core/game_code.h"
#include "games/core/support/text.h"
#include "tests/support/support.h"

namespace
{
std::string CodeOf(const GameType& type, const Choice& choice)
{
    return GameCode(type, choice).value_or("none");
}

std::string Opening(const GameType& type, const Choice& choice)
{
    return ReplayText(Run(type, MakeSetup(type, choice, FreshSeed())));
}
}

BOOST_AUTO_TEST_SUITE(game_code)

BOOST_AUTO_TEST_CASE(a_code_gives_the_same_game)
{
    for (const GameType* type : AllGames())
    {
        Choice last{ShippedLevel{type->ShippedLevels().size() - 1}, {}, UINT64_MAX};
        for (const OptionType& option : type->options)
            last.options[option.key] = option.values.back().key;
        std::vector<Choice> choices{last, DailyChoice(*type, 2026'12'25)};
        if (!type->sizes.empty())
            choices.push_back({GeneratedLevel{type->sizes.back()}, {}, 12345});
        for (const Choice& choice : choices)
        {
            BOOST_TEST(Opening(*type, ReadGameCode(*type, CodeOf(*type, choice))) == Opening(*type, choice));
            BOOST_TEST(CodeOf(*type, ChoiceOf(*type, MakeSetup(*type, choice, 0))) == CodeOf(*type, choice));
        }
    }
}

BOOST_AUTO_TEST_CASE(typing_is_forgiven_but_any_one_wrong_digit_is_caught)
{
    const GameType& maze = FindGame("maze");
    const std::string code = CodeOf(maze, {ShippedLevel{1}, {}, 0xABC01});
    const std::string sloppy =
        " " + ReplaceAll(ReplaceAll(ReplaceAll(Lowercase(code), "-", " "), "0", "O"), "1", "l");
    BOOST_TEST(CodeOf(maze, ReadGameCode(maze, sloppy)) == code);

    for (std::size_t place = code.find('-'); place < code.size(); ++place)
    {
        std::string wrong = code;
        wrong[place] = code[place] == '7' ? '8' : '7';
        BOOST_TEST(Contains(ErrorOf([&] { ReadGameCode(maze, wrong); }), "mistake"));
    }
    BOOST_TEST(Contains(ErrorOf([&] { ReadGameCode(maze, "snake-11"); }), "begins with"));
}

BOOST_AUTO_TEST_CASE(a_code_of_newer_rules_or_with_numbers_left_over_is_refused)
{
    GameType longer = FindGame("maze");
    longer.options.push_back({"fog", Phrase("Fog"), {{"off"}, {"on"}}, "off"});
    for (const GameType& later : {WithLevelsReversed("maze"), longer})
    {
        const std::string code = CodeOf(later, {GeneratedLevel{{6, 6}}, {}, 1});
        BOOST_TEST(Contains(ErrorOf([&] { ReadGameCode(FindGame("maze"), code); }), "another version"));
    }
    // A Daily Challenge with a 0 after its date.
    BOOST_TEST(
        Contains(ErrorOf([&] { ReadGameCode(FindGame("maze"), "maze-12SPS-JNK10-56"); }), "another version"));
    BOOST_TEST(MakeSetup(longer, ReadGameCode(longer, "maze-100X4-6R"), 0).options.at("fog") == "off");
}

BOOST_AUTO_TEST_CASE(each_day_has_its_own_challenge_and_table)
{
    for (const GameType* type : AllGames())
    {
        BOOST_TEST(Opening(*type, DailyChoice(*type, 2027'01'02)) !=
                   Opening(*type, DailyChoice(*type, 2027'01'03)));
        BOOST_TEST(RunOf(type->id, DailyChoice(*type, 2027'01'02))
                       .GetGame()
                       .Table()
                       .id.Key()
                       .starts_with("daily:2027-01-02"));
    }
}

BOOST_AUTO_TEST_CASE(the_next_maze_is_never_the_same_one)
{
    const GameType& maze = FindGame("maze");
    for (const Choice& choice :
         {DailyChoice(maze, 2027'01'02), Choice{GeneratedLevel{{6, 6}}, {}, 5},
          Choice{maze.ShippedLevels().back()}, Choice{ShippedLevel{maze.ShippedLevels().size() - 1}}})
        BOOST_TEST(MakeSetup(maze, NextChoice(maze, choice), 1).levels[0].ContentKey() !=
                   MakeSetup(maze, choice, 1).levels[0].ContentKey());
}

BOOST_AUTO_TEST_SUITE_END()
