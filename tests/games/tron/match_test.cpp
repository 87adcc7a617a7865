#include "games/core/game_code.h"
#include "games/tron/arena.h"
#include "games/tron/tron_game.h"
#include "tests/support/support.h"

using namespace tron;

namespace
{
/// Rider two meets the wall first, unless rider one turns into it.
Lines Lane()
{
    return {"#######", "#1....#", "#######", "#2..###", "#######"};
}

void FinishRound(Run& run, std::string_view command = "")
{
    const std::size_t before = run.GetGame().As<TronGame>().Outcomes().size();
    while (run.GetGame().As<TronGame>().Outcomes().size() == before)
        Play(run, command);
}

Arena Seated(const Level& level, int riders)
{
    return Arena(
        ArenaAsPlayed(level, FindGame("tron").CompleteOptions({{"riders", std::to_string(riders)}})));
}

/// The smallest territory, in percent of the largest.
int Evenness(const Arena& arena)
{
    const std::vector<int> shares = Territories(arena.board, arena.starts);
    return 100 * std::ranges::min(shares) / std::ranges::max(shares);
}
}

BOOST_AUTO_TEST_SUITE(match)

BOOST_AUTO_TEST_CASE(the_first_to_three_wins_and_every_round_won_is_a_result)
{
    Run run = RunOn("tron", Lane(), 1, {{"match", "3"}});
    const auto& game = run.GetGame().As<TronGame>();
    for (const char* command : {"", "up", "up p2:up", ""})
        FinishRound(run, command);
    BOOST_TEST((JsonText(game.State()["wins"]) == "[2,1]" && game.LevelNumber() == 5 && !game.Earned() &&
                game.HasStake()));
    FinishRound(run);
    BOOST_TEST((game.GetStatus() == Status::Won && game.Earned().value_or(Result{.player = 9}).player == 0));
    BOOST_TEST(
        (game.AlsoEarned().size() == 3U && std::ranges::count(game.AlsoEarned(), 1, &Result::player) == 1));
    BOOST_TEST(JsonText(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State()) ==
               JsonText(game.State()));
}

BOOST_AUTO_TEST_CASE(a_match_of_nothing_but_draws_ends_after_ninety_nine_rounds)
{
    Run run = RunOn("tron", Lane(), 1, {{"match", "5"}});
    Play(run, "up p2:up", 200);
    BOOST_TEST((run.GetGame().GetStatus() == Status::Draw && run.GetGame().Ticks() == 99));
}

BOOST_AUTO_TEST_CASE(a_new_arena_each_round_goes_through_the_shipped_ones)
{
    for (const char* arenas : {"same", "new"})
    {
        Run run = RunOf("tron", {ShippedLevel{9}, {{"match", "3"}, {"arenas", arenas}}});
        FinishRound(run);
        BOOST_TEST(run.GetGame().CurrentLevel().name == (*arenas == 's' ? "Zipper" : "Open Grid"));
    }
}

BOOST_AUTO_TEST_CASE(the_last_one_riding_wins_and_a_wreck_s_trail_stays_deadly)
{
    Run run = RunOn("tron", {"#########", "#1......#", "#2......#", "#3......#", "#4......#", "#########"}, 1,
                    {{"riders", "4"}});
    const auto& game = run.GetGame().As<TronGame>();
    Play(run, "");
    Play(run, "p1:up");
    BOOST_TEST((JsonText(game.State()["crashed"]) == "[true,false,false,false]" && !game.IsOver()));
    Play(run, "p2:up p4:down");
    Play(run, "p2:left");
    BOOST_TEST(
        (game.Winner() == 3 && game.Riders()[1].hit == Hit::OtherTrail && game.GetStatus() == Status::Lost));
    BOOST_TEST(Contains(ErrorOf([] {
                            Run duel = RunOn("tron", Lane());
                            Play(duel, "p3:up");
                        }),
                        "p3:up"));
}

BOOST_AUTO_TEST_CASE(four_riders_are_judged_alike_whichever_number_each_has)
{
    const Grid<char> floor({5, 5}, '.');
    const std::vector<Cell> places{{2, 0}, {4, 2}, {2, 4}, {0, 2}};
    int allAtOnce = 0;
    for (Seed seed = 0; seed < 300; ++seed)
    {
        std::optional<std::vector<std::pair<std::size_t, std::optional<Hit>>>> first;
        std::array<std::size_t, 4> riderAt{0, 1, 2, 3};
        do
        {
            Level level{.board = floor};
            for (std::size_t place = 0; place < places.size(); ++place)
                level.board[places[place]] = SymbolOf(riderAt.at(place));
            Round round(Arena(level), {.mostStaleMoves = 60});
            for (Random random(seed); !round.IsOver();)
            {
                for (const std::size_t rider : riderAt)
                    if (random.Percent(25))
                        round.Turn(rider, random.Pick(kDirections));
                allAtOnce += round.Step().size() == 4 ? 1 : 0;
            }
            std::vector<std::pair<std::size_t, std::optional<Hit>>> fates(places.size());
            std::ranges::transform(riderAt, fates.begin(), [&](std::size_t rider) {
                return std::pair(round.Riders()[rider].trail.size(), round.Riders()[rider].hit);
            });
            BOOST_TEST_REQUIRE((fates == first.value_or(fates)), "seed " << seed);
            first = fates;
        } while (std::ranges::next_permutation(riderAt).found);
    }
    BOOST_TEST(allAtOnce > 0);
}

BOOST_AUTO_TEST_CASE(every_shipped_arena_is_even_for_four_and_nearly_so_for_three)
{
    for (const Level& level : FindGame("tron").ShippedLevels())
    {
        BOOST_TEST(Evenness(Seated(level, 4)) == 100, level.name);
        BOOST_TEST(Evenness(Seated(level, 3)) >= 90, level.name << " " << Evenness(Seated(level, 3)));
        BOOST_TEST(
            (Seated(level, 4).board.Find('#').size() >
             2U * static_cast<std::size_t>(level.board.GetSize().width + level.board.GetSize().height)) ==
                (level.name != "Open Grid"),
            level.name);
    }
}

BOOST_AUTO_TEST_CASE(so_are_generated_ones_and_four_riders_set_off_as_mirror_images)
{
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        const Level level =
            GenerateArena(seed, {15 + static_cast<int>(seed % 8), 11 + static_cast<int>(seed % 5)});
        const Arena four = Seated(level, 4);
        BOOST_TEST_REQUIRE(Evenness(four) == 100, "seed " << seed);
        BOOST_TEST_REQUIRE(four.StartingHeading(1) == Opposite(four.StartingHeading(0)));
        BOOST_TEST_REQUIRE(Offset(four.StartingHeading(2)).y == Offset(four.StartingHeading(0)).y);
        if (seed % 10 == 0)
            BOOST_TEST_REQUIRE(Evenness(Seated(level, 3)) >= 80, "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(three_riders_take_turns_at_the_starts)
{
    Run run =
        RunOn("tron", {"#####", "#1..#", "#2..#", "#3..#", "#####"}, 1, {{"riders", "3"}, {"match", "3"}});
    FinishRound(run);
    BOOST_TEST(JsonText(run.GetGame().State()["riders"]) == "[[1,2],[1,3],[1,1]]");
}

BOOST_AUTO_TEST_CASE(faulty_starts_and_a_tiny_arena_are_explained)
{
    BOOST_TEST(Contains(CheckText("tron", {"1.2.4."}), "no start for rider three"));
    BOOST_TEST(ErrorOf([] {
                   RunOn("tron", {"1..2"}, 1, {{"riders", "4"}});
               }) == "the arena is too small for 4 riders");
}

BOOST_AUTO_TEST_CASE(a_code_carries_the_match_and_the_riders)
{
    const GameType& type = FindGame("tron");
    const Options options = type.CompleteOptions({{"match", "5"}, {"riders", "4"}, {"rider4", "hard"}});
    BOOST_TEST(
        (ReadGameCode(type, GameCode(type, {ShippedLevel{2}, options, 7}).value_or("")).options == options));
}

BOOST_AUTO_TEST_SUITE_END()
