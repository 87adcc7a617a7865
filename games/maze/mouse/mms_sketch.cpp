#include "games/maze/mouse/mms_sketch.h"

#include "games/core/support/text.h"

#include <map>

namespace maze
{
namespace
{
bool SetColor(SketchedCell& cell, std::string_view letter)
{
    // A capital is the dark shade.
    static const std::map<std::string_view, std::array<std::uint8_t, 3>> colors{
        {"k", {0, 0, 0}},      {"w", {245, 245, 245}}, {"a", {160, 165, 175}}, {"b", {60, 110, 235}},
        {"c", {60, 205, 215}}, {"g", {60, 190, 90}},   {"o", {245, 150, 40}},  {"r", {230, 70, 70}},
        {"y", {235, 215, 60}}, {"A", {70, 74, 82}},    {"B", {28, 50, 125}},   {"C", {20, 95, 105}},
        {"G", {24, 95, 45}},   {"O", {130, 72, 16}},   {"R", {120, 30, 32}},   {"Y", {112, 102, 22}},
        {"V", {82, 36, 122}}};
    const auto color = colors.find(letter);
    if (color != colors.end())
        cell.color = color->second;
    return color != colors.end();
}

void SetText(SketchedCell& cell, std::string_view text)
{
    cell.text = {};
    std::size_t length = 0;
    for (const char byte : text)
        if (const bool continuesCharacter = (byte & 0xC0) == 0x80;
            !continuesCharacter && length < SketchedCell::kLongestText)
            cell.text.at(length++) = byte >= ' ' && byte <= '~' ? byte : '?';
}

bool MarkWall(Sketch& sketch, Cell cell, std::string_view letter, bool isPresent)
{
    const std::size_t index = std::string_view("nesw").find(letter);
    if (letter.size() != 1 || index == std::string_view::npos)
        return false;
    const Direction side = kDirections.at(index);
    if (sketch.Contains(cell))
        for (const auto& [owner, itsSide] : {std::pair(cell, side), {cell + side, Opposite(side)}})
            if (sketch.Contains(owner))
                sketch[owner].walls.at(static_cast<std::size_t>(itsSide)) = isPresent;
    return true;
}

bool ClearAll(Sketch& sketch, std::string_view command)
{
    const bool isOfColor = command == "clearAllColor";
    if (!isOfColor && command != "clearAllText")
        return false;
    for (const Cell cell : sketch.Cells())
        if (isOfColor)
            sketch[cell].color.reset();
        else
            sketch[cell].text = {};
    return true;
}

bool DrawInCell(Sketch& sketch, Cell cell, std::string_view line, std::span<const std::string_view> words)
{
    const std::string_view command = words[0];
    SketchedCell outside;  // a cell beyond the maze is passed over in silence
    SketchedCell& target = sketch.Contains(cell) ? sketch[cell] : outside;
    if (command == "setText")
    {
        // The text may have spaces, so it is all that follows the three words and one space after each.
        const std::size_t start = command.size() + words[1].size() + words[2].size() + 3;
        const bool isValid =
            words[2].data() + words[2].size() + 1 == line.data() + start && start <= line.size();
        if (isValid)
            SetText(target, line.substr(start));
        return isValid;
    }
    if (words.size() == 4 && (command == "setWall" || command == "clearWall"))
        return MarkWall(sketch, cell, words[3], command == "setWall");
    if (words.size() == 4)
        return command == "setColor" && SetColor(target, words[3]);
    if (words.size() == 3 && command == "clearColor")
        target.color.reset();
    else if (words.size() == 3 && command == "clearText")
        target.text = {};
    else
        return false;
    return true;
}
}

std::optional<int> MmsNumber(std::string_view word)
{
    return ParseNumber<int>(word.starts_with('+') && !word.starts_with("+-") ? word.substr(1) : word);
}

bool DrawAsMms(Sketch& sketch, std::string_view line, std::span<const std::string_view> words)
{
    if (words.empty() || line.starts_with(' '))
        return false;
    if (words.size() < 3)
        return words.size() == 1 && ClearAll(sketch, words[0]);
    const std::optional<int> x = MmsNumber(words[1]);
    const std::optional<int> y = MmsNumber(words[2]);
    const int height = sketch.GetSize().height;
    return x && y && DrawInCell(sketch, {*x, height - 1 - std::clamp(*y, -1, height)}, line, words);
}
}
