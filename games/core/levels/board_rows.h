// The rows of a board as they were typed, and the grid of symbols that they make.
#pragma once

#include "games/core/levels/level_reader.h"

/// Its methods throw InputError, with the line at fault.
class BoardRows
{
public:
    explicit BoardRows(const LevelSyntax& syntax);

    bool IsEmpty() const { return m_rows.empty(); }
    bool IsMostlySymbols(std::string_view text) const;
    bool HasOnlySymbols(std::string_view text) const;
    void RequireSymbols(std::string_view text, int line) const;
    void RequireWithinLimit(Size text, int line) const;

    /// `text` still has any spaces at its end. A blank line counts only if another row follows it.
    void Add(const std::string& text, int line);
    /// Sets the level's board, and the lines of its rows. `statedWidth` settles how many spaces are floor.
    void Fill(Level& level, std::size_t statedWidth);

private:
    struct Row
    {
        std::string text;
        std::size_t spacesAfter = 0;
        int line = 0;
    };

    void Accept(char typed, char symbol);
    /// The symbol that a typed character stands for, or 0.
    char Meaning(char typed) const { return m_meaning[static_cast<unsigned char>(typed)]; }
    bool NeedsItsSpaces() const;
    void Unindent();
    std::size_t Width(std::size_t stated) const;
    bool Fits(const Row& row, std::size_t width) const;

    const LevelSyntax& m_syntax;
    std::array<char, 256> m_meaning{};
    std::vector<Row> m_rows;
    std::vector<Row> m_blanks;  ///< Since the last row.
};
