#include "forms/files/text_files.h"
#include "games/core/support/text.h"
#include "games/maze/maze.h"
#include "games/maze/maze_type.h"
#include "games/maze/passage.h"
#include "tests/support/support.h"

using namespace maze;

namespace
{
Lines Read(const Lines& lines)
{
    return Rows(ReadMazeText(Join(lines, "\n")).board);
}

std::string Refusal(const std::function<void()>& read)
{
    try
    {
        read();
    }
    catch (const InputError& error)
    {
        return error.In("f").English();
    }
    return "accepted";
}

/// `symbolAt` is given the place in a grid of posts, walls and cells, and whether that is solid.
std::string Drawn(const Maze& maze, Size cell, const std::function<std::string(Cell, bool)>& symbolAt)
{
    const Size size = maze.GetSize();
    std::string text;
    for (int y = 0; y <= 2 * size.height; ++y)
    {
        std::string row;
        for (int x = 0; x <= 2 * size.width; ++x)
        {
            const Cell inside{std::max(x - 1, 0) / 2, std::max(y - 1, 0) / 2};
            const Cell middle{2 * inside.x + 1, 2 * inside.y + 1};
            const bool isSolid = Steps({x, y}, middle) == 2 ||
                                 (Cell{x, y} != middle && maze.HasWall(inside, Toward(middle, {x, y})));
            row += Join(
                Lines(x % 2 == 1 ? static_cast<std::size_t>(cell.width) : 1, symbolAt({x, y}, isSolid)), "");
        }
        text += Join(Lines(y % 2 == 1 ? static_cast<std::size_t>(cell.height) : 1, row + "\n"), "");
    }
    return text;
}

/// The maze's walls in each notation, by the name of a file for it.
std::map<std::string, std::string> Notations(const Maze& maze, Random& random)
{
    const Size size = maze.GetSize();
    std::string numbered;
    std::string binary;
    for (int x = 0; x < size.width; ++x)
        for (int y = 0; y < size.height; ++y)
        {
            int bits = 0;
            numbered += std::to_string(x) + " " + std::to_string(y);
            for (const Direction side : kDirections)
            {
                const bool hasWall = maze.HasWall({x, size.height - 1 - y}, side);
                numbered += hasWall ? " 1" : " 0";
                bits |= (hasWall ? 1 : 0) << static_cast<int>(side);
            }
            numbered += "\r\n";
            binary += static_cast<char>(bits);
        }
    const auto post = [](Cell place, bool isSolid) -> std::string {
        if (!isSolid)
            return " ";
        return place.y % 2 == 1 ? "|" : place.x % 2 == 1 ? "-" : "+";
    };
    return {{"posts.txt", Drawn(maze, {random.Between(1, 7), random.Between(1, 3)}, post)},
            {"blocks.txt", Drawn(maze, {1, 1}, [](Cell, bool isSolid) { return isSolid ? "#" : " "; })},
            {"dots.maz", Drawn(maze, {1, 1}, [](Cell, bool isSolid) { return isSolid ? "#" : "."; })},
            {"wide.txt", Drawn(maze, {1, 1}, [](Cell, bool isSolid) { return isSolid ? "██" : "  "; })},
            {"digits.txt", Drawn(maze, {1, 1}, [](Cell, bool isSolid) { return isSolid ? "1" : "0"; })},
            {"sheet.csv", Drawn(maze, {1, 1},
                                [](Cell place, bool isSolid) {
                                    return std::string(place.x == 0 ? "" : ";") + (isSolid ? "#" : "");
                                })},
            {"cells.num", numbered},
            {"bytes.MAZ", binary}};
}
}

BOOST_AUTO_TEST_SUITE(notations)

BOOST_AUTO_TEST_CASE(posts_may_be_any_distance_apart)
{
    BOOST_TEST(Read({"+--+--+", "|S   G|", "+--+--+"}) == Lines({"o---o---o", "| S   G |", "o---o---o"}));
}

BOOST_AUTO_TEST_CASE(gaps_in_the_outer_wall_are_the_start_and_the_end_even_with_no_spaces_left_for_them)
{
    const Lines expected{"o---o---o---o", "|       | G |", "o   o   o   o", "| S |       |", "o---o---o---o"};
    BOOST_TEST(Read({"#######", "#   #  ", "# # # #", "  #   #", "#######"}) == expected);
    BOOST_TEST(Read({"#######", "#   #", "# # # #", "  #   #", "#######"}) == expected);
    BOOST_TEST(Read({"+---+---+---+", "|       |", "+   +   +   +", "    |       |", "+---+---+---+"}) ==
               expected);
}

BOOST_AUTO_TEST_CASE(a_mark_wins_over_a_gap)
{
    BOOST_TEST(Read({"# #####", "#   S #", "#######"}) ==
               Lines({"o---o---o---o", "| G       S |", "o---o---o---o"}));
}

BOOST_AUTO_TEST_CASE(our_own_notation_stays_as_it_is_typed)
{
    const Lines open{"o   o---o", "|       |", "o---o   o"};
    BOOST_TEST(Read(open) == open);
}

BOOST_AUTO_TEST_CASE(numbered_cells_count_from_the_bottom_left)
{
    BOOST_TEST(Read({"0 0 0 1 1 1", "0 1 1 0 0 1", "1 0 0 1 1 1", "1 1 1 1 0 0"}) ==
               Lines({"o---o---o", "|       |", "o   o   o", "|   |   |", "o---o---o"}));
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_cause)
{
    const auto refusal = [](const Lines& lines) { return Refusal([&] { Read(lines); }); };
    BOOST_TEST(refusal({"+--+--+", "|   | |", "+--+--+"}) ==
               "f:2: column 5 should hold a space or one of \"SGDHVW$JKLPQR\"");
    BOOST_TEST(Contains(refusal({"1,1,1,1,1", "1,0,0,0,1", "1,0,x,0,1", "1,1,1,1,1"}),
                        "f:3: the cell in column 3 holds \"x\""));
    BOOST_TEST(Contains(refusal({"#####", "#S#S#", "#####"}), "f:2: a second start"));
    BOOST_TEST(Contains(refusal({"0 0 1 1 1 1", "1 0 1 2 1 1"}), "f:2: a line must be X Y N E S W"));
    BOOST_TEST(refusal({"0 0 1 1 1 1", "0 0 1 1 1 1"}) == "f:2: this cell has been given before");
    BOOST_TEST(refusal({"0 0 1 1 1 1", "1 1 1 1 1 1"}) == "f: no line gives the cell 1 0");
    BOOST_TEST(Contains(Refusal([] { ReadBinaryMaze(std::string(255, '\1')); }), "this file has 255"));
}

BOOST_AUTO_TEST_CASE(each_notation_has_the_limit_of_256_cells)
{
    const auto refusal = [](const Lines& lines) { return Refusal([&] { Read(lines); }); };
    const std::string posts = Join(Lines(258, "+"), "-");
    BOOST_TEST(refusal(Lines(3, std::string(513, '#'))) == "accepted");
    for (const std::string& message : {refusal(Lines(3, std::string(515, '#'))), refusal({posts, "|", posts}),
                                       refusal({"2000000000 0 1 1 1 1"}), Refusal([] {
                                           ReadBinaryMaze(std::string(std::size_t{257} * 257, '\1'));
                                       })})
        BOOST_TEST(Contains(message, "256"));
}

BOOST_AUTO_TEST_CASE(a_random_maze_is_the_same_level_in_every_notation_and_when_saved_again)
{
    const ScratchFolder folder;
    Random random(11);
    for (Seed seed = 0; seed < 30; ++seed)
    {
        const int side = random.Between(2, 12);
        Level level{.board = GenerateMaze(seed, {side, side}).board};
        for (const Cell place : level.board.Cells())
            if (level.board[place] == 'S' || level.board[place] == 'G')
                level.board[place] = ' ';
        for (const auto& [name, bytes] : Notations(Maze(level), random))
        {
            WriteFile(folder / name, bytes);
            const Level read = ReadLevelFile(FindGame("maze"), folder / name);
            Level unmarked = read;
            for (const Cell centre :
                 name == "cells.num" || name == "bytes.MAZ" ? read.board.Find('G') : std::vector<Cell>())
                unmarked.board[centre] = ' ';
            BOOST_TEST(unmarked.ContentKey() == level.ContentKey(), name << ", seed " << seed);
            BOOST_TEST(ReadMazeText(LevelText(read)).ContentKey() == read.ContentKey());
        }
    }
}

BOOST_AUTO_TEST_CASE(mangled_mazes_are_judged_or_refused_in_every_notation)
{
    Random random(12);
    for (const auto& [name, clean] : Notations(Maze(GenerateMaze(1, {5, 5})), random))
    {
        int refused = 0;
        for (int round = 0; round < 200; ++round)
        {
            std::string bytes = clean;
            bytes.replace(random.Below(bytes.size()), random.Below(std::size_t{3}), 1,
                          random.Pick(std::string_view("+-|# SG019\n")));
            refused += Refusal([&] {
                           const std::optional<Level> binary = ReadBinaryMaze(bytes);
                           CheckMaze(binary ? *binary : ReadMazeText(bytes));
                       }) == "accepted"
                           ? 0
                           : 1;
        }
        BOOST_TEST((refused > 0 && refused < 200), name << " refused " << refused);
    }
}

BOOST_AUTO_TEST_CASE(tiles_may_be_letters_digits_or_a_spreadsheets_cells)
{
    const auto sample = [](const std::string& name) {
        return ReadLevelFile(MazeType(), "tests/samples/" + name);
    };
    for (const char* name : {"maze-a-b.txt", "maze-01-commas.csv", "maze-01-spaces.txt"})
        BOOST_TEST(Rows(sample(name).board) == Rows(sample("maze-control.txt").board));

    const Maze tiles(sample("maze-a-b-tiles.txt"));
    BOOST_TEST((tiles.GetSize() == Size{7, 4} && tiles.Start() == Cell{0, 0} &&
                tiles.Goals() == std::vector<Cell>{{5, 1}}));
    BOOST_TEST(tiles.RouteFrom(tiles.Start()).size() == 9U);

    const Lines odd = Read({"A big maze", "A....", "####.", "B...."});
    BOOST_TEST((odd.size() == 7U && odd[1] == "| S                 |"));
    BOOST_TEST(Read({"A\t\t\t\t0", "1\t1\t1\t1\t", "B\t\t\t\t"}) == odd);
    BOOST_TEST(Read({"My maze,,,,,", ",,,,,", R"("A","0","0","0","0",)", "1,1,1,1,0,", "B,0,0,0,0,",
                     ",,,,,"}) == odd);
    BOOST_TEST(Read({"A;0;0;0;0", "1;1;1;1;0", "B;0;0;0;0"}) == odd);
}

BOOST_AUTO_TEST_CASE(what_is_not_read_is_refused_as_what_it_is)
{
    const auto refusal = [](const std::string& name) {
        return Refusal([&] { ReadLevelFile(MazeType(), "tests/samples/" + name); });
    };
    BOOST_TEST(Contains(refusal("maze-underscores.txt"), "It reads posts and walls"));
    BOOST_TEST(Contains(refusal("maze-box-drawing.txt"), "It reads posts and walls"));
    BOOST_TEST(Contains(refusal("maze-picture.png"), "this is a picture"));
    BOOST_TEST(Contains(refusal("../db/fixtures/version-7.db"), "can only be merged"));
}

BOOST_AUTO_TEST_CASE(a_micromouse_makes_for_the_centre)
{
    for (const char* file : {"tests/samples/mouse-centre.num", "tests/samples/mouse-centre.maz"})
        BOOST_TEST((Maze(ReadLevelFile(MazeType(), file)).Goals() ==
                    std::vector<Cell>{{2, 2}, {3, 2}, {2, 3}, {3, 3}}),
                   file);
}

BOOST_AUTO_TEST_SUITE_END()
