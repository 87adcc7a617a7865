#include "games/core/draft.h"
#include "games/core/support/text.h"
#include "tests/support/support.h"

BOOST_AUTO_TEST_SUITE(catalogue)

BOOST_AUTO_TEST_CASE(every_shipped_level_is_ok_and_there_are_enough)
{
    const std::map<std::string, std::size_t> fewest{
        {"maze", 12}, {"yogi", 12}, {"snake", 10}, {"labyrinth", 1}, {"tron", 10}, {"cure", 1}, {"echo", 15}};
    for (const GameType* type : AllGames())
    {
        BOOST_TEST(type->ShippedLevels().size() >= fewest.at(type->id));
        for (const Level& level : type->ShippedLevels())
            BOOST_TEST(type->check(level).Text() == "ok", type->id << ": " << level.name);
    }
}

BOOST_AUTO_TEST_CASE(the_bot_wins_every_shipped_level_of_the_games_for_one)
{
    for (const char* game : {"maze", "yogi", "snake", "labyrinth", "echo"})
        for (const Level& level : FindGame(game).ShippedLevels())
        {
            Run run = RunOf(game, {level});
            BOOST_TEST(PlayBest(run) == Status::Won, game << ": " << level.name);
        }
}

BOOST_AUTO_TEST_CASE(a_generated_level_has_the_size_asked_for_and_reads_back)
{
    for (const GameType* type : AllGames())
        for (const Size size : type->sizes)
        {
            const Level level = ReadLevel(LevelText(type->Generate(3, size)), type->syntax);
            BOOST_TEST(SizeText(type->CellsOf(level)) == SizeText(size));
            BOOST_TEST(type->check(level).Text() == "ok");
            BOOST_TEST(level.ContentKey() != type->Generate(4, size).ContentKey());
            BOOST_TEST(Contains(ErrorOf([&] { type->Generate(1, {1, 300}); }), "outside the limits"));
        }
}

BOOST_AUTO_TEST_CASE(a_command_of_another_game_is_refused_and_not_logged)
{
    for (const GameType* type : AllGames())
    {
        Run run = RunOf(type->id, DefaultChoice(*type));
        BOOST_TEST(Contains(ErrorOf([&] { Play(run, "jump"); }), "no command \"jump\""));
        BOOST_TEST(run.Log().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_draft_undoes_and_redoes_each_step)
{
    const GameType& snake = FindGame("snake");
    const Tool& rock = snake.GetEditing().tools.at(1);
    Draft draft(snake, LevelOf("snake", {"...", "...", "..."}));
    draft.Paint({{0, 0}}, rock);
    draft.Paint({{1, 0}}, rock);
    draft.EndStep();
    draft.Resize({4, 3});
    BOOST_TEST(Rows(draft.GetLevel().board) == Lines({"##..", "....", "...."}));
    draft.Undo();
    draft.Undo();
    BOOST_TEST((!draft.HasUnsavedChanges() && !draft.CanUndo()));
    draft.Redo();
    BOOST_TEST(Rows(draft.GetLevel().board) == Lines({"##.", "...", "..."}));
    draft.Paint({{2, 2}}, rock);
    draft.EndStep();
    BOOST_TEST(!draft.CanRedo());
}

BOOST_AUTO_TEST_CASE(resizing_a_maze_moves_its_boundary_and_a_start_is_moved_not_doubled)
{
    const GameType& maze = FindGame("maze");
    const std::vector<Tool>& tools = maze.GetEditing().tools;
    Draft draft(maze, LevelOf("maze", {"o---o---o", "| S | G |", "o---o---o"}));
    draft.Resize({3, 3});
    draft.Paint({{0, 0}, Direction::Down}, tools[1]);
    draft.Paint({{0, 0}, Direction::Left}, tools[0]);
    draft.Paint({{2, 2}}, tools[2]);
    BOOST_TEST(Rows(draft.GetLevel().board) ==
               Lines({"o---o---o---o", "|   | G     |", "o---o   o   o", "|           |", "o   o   o   o",
                      "|         S |", "o---o---o---o"}));
}

BOOST_AUTO_TEST_CASE(a_blank_level_of_each_game_is_well_formed_and_an_edit_changes_its_table)
{
    for (const GameType* type : AllGames())
    {
        if (!type->editing)
            continue;
        Draft draft(*type, ReadLevel(LevelText(Draft::Blank(*type)), type->syntax));
        BOOST_TEST(ErrorOf([&] { type->check(draft.GetLevel()); }) == "no error");
        const std::string table = TableOf(draft.GetLevel()).id.Key();
        draft.Describe("Another\nname", "Someone", "; a: note");
        BOOST_TEST(TableOf(ReadLevel(LevelText(draft.GetLevel()), type->syntax)).id.Key() == table);
        draft.Paint({{2, 2}, Direction::Up}, type->GetEditing().tools[1]);
        BOOST_TEST(TableOf(draft.GetLevel()).id.Key() != table);
    }
}

BOOST_AUTO_TEST_CASE(a_levels_file_name_is_safe)
{
    BOOST_TEST(LevelFileName("../My: Café?") == "my-café.txt");
    BOOST_TEST(LevelFileName("CON") == "levelcon.txt");
    BOOST_TEST(LevelFileName("***") == "level.txt");
    BOOST_TEST(LevelFileName(Join(Lines(200, "日"), "")) == Join(Lines(33, "日"), "") + ".txt");
}

BOOST_AUTO_TEST_SUITE_END()
