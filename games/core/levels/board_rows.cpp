#include "games/core/levels/board_rows.h"

#include "games/core/support/text.h"

#include <utility>

namespace
{
/// The whole UTF-8 character that begins the text.
std::string_view FirstCharacter(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    return text.substr(0, length);
}

std::ptrdiff_t MarksIn(std::string_view text)
{
    return std::ssize(text) - std::ranges::count(text, ' ');
}

InputError BlankLineAt(int line)
{
    return InputError(Message("a blank line inside the board"), line);
}
}

BoardRows::BoardRows(const LevelSyntax& syntax) : m_syntax(syntax)
{
    for (const char symbol : syntax.symbols)
        Accept(symbol, symbol);
    for (std::size_t i = 0; i + 1 < syntax.aliases.size(); i += 2)
        Accept(syntax.aliases[i], syntax.aliases[i + 1]);
}

void BoardRows::Accept(char typed, char symbol)
{
    const bool isLetter = (typed >= 'a' && typed <= 'z') || (typed >= 'A' && typed <= 'Z');
    m_meaning[static_cast<unsigned char>(typed)] = symbol;
    if (isLetter)
        m_meaning[static_cast<unsigned char>(typed ^ ('a' - 'A'))] = symbol;
}

bool BoardRows::IsMostlySymbols(std::string_view text) const
{
    const auto hasBetween = [&](char low, char high) {
        return std::ranges::any_of(text, [&](char typed) { return typed >= low && typed <= high; });
    };
    if (HasOnlySymbols(text) && !(hasBetween('a', 'z') && hasBetween('A', 'Z')))
        return true;
    return 2 * std::ranges::count_if(text,
                                     [&](char typed) {
                                         return typed != ' ' && Meaning(typed) != 0 &&
                                                m_syntax.addedSymbols.find(Meaning(typed)) ==
                                                    std::string_view::npos;
                                     }) >=
           MarksIn(text);
}

bool BoardRows::HasOnlySymbols(std::string_view text) const
{
    return std::ranges::all_of(text, [&](char typed) { return typed == ' ' || Meaning(typed) != 0; });
}

void BoardRows::RequireSymbols(std::string_view text, int line) const
{
    for (std::size_t i = 0; i < text.size(); ++i)
        if (!HasOnlySymbols(text.substr(i, 1)))
            throw InputError(Message("unknown symbol %s in column %s; a board is made of %s",
                                     Quoted(FirstCharacter(text.substr(i))), i + 1, Quoted(m_syntax.symbols)),
                             line);
}

void BoardRows::RequireWithinLimit(Size text, int line) const
{
    const auto most = [](int perCell) { return kLargestSide * perCell + (perCell > 1 ? 1 : 0); };
    if (text.width > most(m_syntax.textPerCell.width) || text.height > most(m_syntax.textPerCell.height))
        throw InputError(Message("the board is larger than the limit of 256 x 256 cells"), line);
}

void BoardRows::Add(const std::string& text, int line)
{
    const std::size_t length = text.find_last_not_of(' ') + 1;
    Row row{text.substr(0, length), text.size() - length, line};
    if (length == 0)
    {
        if (!IsEmpty())
            m_blanks.push_back(std::move(row));
        return;
    }

    RequireSymbols(row.text, line);
    for (const Row& blank : std::exchange(m_blanks, {}))
    {
        if (blank.spacesAfter == 0 || Meaning(' ') == 0)
            throw BlankLineAt(blank.line);
        m_rows.push_back(blank);
    }
    const std::ptrdiff_t width = Meaning(' ') == 0 ? MarksIn(row.text) : std::ssize(Trim(row.text));
    RequireWithinLimit({static_cast<int>(width), static_cast<int>(m_rows.size()) + 1}, line);
    m_rows.push_back(std::move(row));
}

/// Without its spaces, the board would have no floor, or rows of unequal length that the spaces make equal.
bool BoardRows::NeedsItsSpaces() const
{
    const auto hasFloor = [&](const Row& row) {
        return row.text.find(m_syntax.spaceMayBe) != std::string::npos;
    };
    const auto areEqualIn = [&](auto length) {
        return std::ranges::all_of(
            m_rows, [&](const Row& row) { return length(row.text) == length(m_rows.front().text); });
    };
    return std::ranges::none_of(m_rows, hasFloor) ||
           (!areEqualIn(MarksIn) && areEqualIn([](const std::string& text) { return text.size(); }));
}

void BoardRows::Unindent()
{
    std::size_t indent = std::string::npos;
    for (const Row& row : m_rows)
        indent = std::min(indent, row.text.find_first_not_of(' '));
    for (Row& row : m_rows)
        row.text.erase(0, indent);
}

bool BoardRows::Fits(const Row& row, std::size_t width) const
{
    const std::size_t spaces = Meaning(' ') == 0 ? 0 : m_syntax.padsRows ? width : row.spacesAfter;
    return row.text.size() <= width && row.text.size() + spaces >= width;
}

/// The width that most rows can have, so that the odd one out gets the blame.
std::size_t BoardRows::Width(std::size_t stated) const
{
    const auto fitting = [&](std::size_t width) {
        return std::ranges::count_if(m_rows, [&](const Row& row) { return Fits(row, width); });
    };
    if (fitting(stated) == std::ssize(m_rows))
        return stated;
    return std::ranges::max_element(m_rows, {}, [&](const Row& row) { return fitting(row.text.size()); })
        ->text.size();
}

void BoardRows::Fill(Level& level, std::size_t statedWidth)
{
    if (m_syntax.spaceMayBe != 0 && NeedsItsSpaces())
        Accept(' ', m_syntax.spaceMayBe);
    if (Meaning(' ') == 0)
        for (Row& row : m_rows)
            std::erase(row.text, ' ');
    Unindent();

    const std::size_t width = Width(statedWidth);
    const Size size{static_cast<int>(width), static_cast<int>(m_rows.size())};
    for (const Row& row : m_rows)
        if (!Fits(row, width))
            throw row.text.empty()
                ? BlankLineAt(row.line)
                : InputError(Message(Plural("this row has %s character, but the others have %s",
                                            "this row has %s characters, but the others have %s"),
                                     row.text.size(), width),
                             row.line);
    RequireWithinLimit(size, m_rows.front().line);

    level.board = Grid<char>(size, Meaning(' '));
    for (int y = 0; const Row& row : m_rows)
    {
        for (int x = 0; const char typed : row.text)
            level.board[{x++, y}] = Meaning(typed);
        level.lines.push_back(row.line);
        ++y;
    }
}
