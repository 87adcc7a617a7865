#include "games/core/levels/level.h"

#include "games/core/support/text.h"

InputError Level::ErrorAt(Cell cell, const Message& what) const
{
    const auto row = static_cast<std::size_t>(cell.y);
    return InputError(what, row < lines.size() ? lines[row] : cell.y + 1);
}

InputError Level::ErrorIn(const std::string& property, const Message& what) const
{
    return InputError(what, propertyLines.contains(property) ? propertyLines.at(property) : 1);
}

Cell Level::Only(char symbol, const Message& meaning) const
{
    const std::vector<Cell> cells = board.Find(symbol);
    const std::string mark(1, symbol);
    if (cells.empty())
        throw ErrorAt({}, Message("the board has no %s (%s)", meaning, mark));
    if (cells.size() > 1)
        throw ErrorAt(cells[1], Message("a second %s (%s); there must be exactly one", meaning, mark));
    return cells.front();
}

std::string Level::ContentKey() const
{
    return Fingerprint(Lowercase(LevelText({.properties = properties, .board = board})) + data);
}

std::vector<std::string> Rows(const Grid<char>& board)
{
    std::vector<std::string> rows(static_cast<std::size_t>(board.GetSize().height));
    for (const Cell cell : board.Cells())
        rows[static_cast<std::size_t>(cell.y)] += board[cell];
    return rows;
}

std::string LevelText(const Level& level)
{
    std::string text;
    const auto addField = [&](const std::string& key, const std::string& value) {
        if (!value.empty())
            text.append(key).append(": ").append(value).append("\n");
    };
    addField("name", level.name);
    addField("author", level.author);
    for (const auto& [key, value] : level.properties)
        addField(key, value);
    for (const std::string& comment : level.comments)
        text.append("; ").append(comment).append("\n");
    return text + Join(Rows(level.board), "\n") + "\n";
}

std::string NameInLevelText(std::string_view text)
{
    constexpr std::string_view field = "name: ";
    return text.starts_with(field) ? std::string(text.substr(0, text.find('\n')).substr(field.size())) : "";
}

Message PlaceText(Cell cell)
{
    return Message("column %s, row %s", cell.x + 1, cell.y + 1);
}

std::string SizeText(Size size)
{
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Size ParseSize(std::string_view text)
{
    const std::vector<std::string> sides =
        SplitWords(ReplaceAll(ReplaceAll(Lowercase(text), "x", " "), "×", " "));
    if (sides.size() == 2)
    {
        const auto width = ParseNumber<int>(sides[0]);
        const auto height = ParseNumber<int>(sides[1]);
        if (width && height)
            return {*width, *height};
    }
    throw InputError(Message("%s is not a size; write it like 16x12", Quoted(text)));
}

void RequireSize(Size size, int smallestSide, int largestSide)
{
    if (std::min(size.width, size.height) < smallestSide || size.LongerSide() > largestSide)
        throw InputError(Message("the size %s is outside the limits: each side must be from %s to %s",
                                 SizeText(size), smallestSide, largestSide));
}

std::string Verdict::Text() const
{
    if (IsOk())
        return "ok";
    return (kind == Kind::Unplayable ? "unplayable: " : "undecided: ") + why.English();
}

void Verdict::RequirePlayable() const
{
    if (kind == Kind::Unplayable)
        throw InputError(Message("unplayable: %s", why));
}
