#include "games/core/levels/level_reader.h"

#include "games/core/support/text.h"

namespace
{

/// Undoes what word processors and web pages do to plain characters.
std::string Plain(std::string line)
{
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [fancy, plain] : {Swap{"\u00A0", " "},
                                       {"\u200B", ""},
                                       {"…", "..."},
                                       {"—", "---"},
                                       {"–", "-"},
                                       {"\t", "    "},
                                       {"\x1A", ""}})
        line = ReplaceAll(line, fancy, plain);
    line.erase(line.find_last_not_of(" \f\v") + 1);
    return line;
}

/// The whole UTF-8 character that begins the text.
std::string_view FirstCharacter(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    return text.substr(0, length);
}

class Reader
{
public:
    explicit Reader(const LevelSyntax& syntax) : m_syntax(syntax)
    {
        for (const char symbol : syntax.symbols)
            Accept(symbol, symbol);
        for (std::size_t i = 0; i + 1 < syntax.aliases.size(); i += 2)
            Accept(syntax.aliases[i], syntax.aliases[i + 1]);
    }

    Level Read(std::string_view text)
    {
        for (const std::string& line : SplitLines(text))
        {
            ++m_line;
            ReadLine(line);
        }
        if (m_rows.empty())
            throw InputError("the file holds no board", std::max(m_line, 1));
        if (m_level.name.empty())
            m_level.name = m_title;
        Unindent();
        FillBoard();
        return std::move(m_level);
    }

private:
    void Accept(char typed, char symbol)
    {
        const bool isLetter = (typed >= 'a' && typed <= 'z') || (typed >= 'A' && typed <= 'Z');
        m_meaning[static_cast<unsigned char>(typed)] = symbol;
        if (isLetter)
            m_meaning[static_cast<unsigned char>(typed ^ ('a' - 'A'))] = symbol;
    }

    /// The symbol that a typed character stands for, or 0.
    char Meaning(char typed) const { return m_meaning[static_cast<unsigned char>(typed)]; }

    void ReadLine(const std::string& line)
    {
        if (line.find('\0') != std::string::npos)
            throw InputError("this is not a text file", m_line);
        const std::string plain = Plain(line);
        const std::string_view content = Trim(plain);
        if (content.empty())
        {
            if (!m_rows.empty() && m_gapLine == 0)
                m_gapLine = m_line;
        }
        else if (content.starts_with(';'))
            m_level.comments.emplace_back(Trim(line.substr(line.find(';') + 1)));
        else if (!ReadField(line) && !(m_rows.empty() && (ReadSizeLine(content) || ReadTitle(line, content))))
            AddRow(plain);
    }

    bool ReadField(std::string_view line)
    {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos)
            return false;
        const std::string key = Lowercase(Trim(Plain(std::string(line.substr(0, colon)))));
        const std::string_view value = Trim(line.substr(colon + 1));
        if (key == "name")
            m_level.name = value;
        else if (key == "author")
            m_level.author = value;
        else if (std::ranges::count(m_syntax.properties, key) > 0)
        {
            m_level.properties[key] = Trim(Plain(std::string(value)));
            m_level.propertyLines[key] = m_line;
        }
        else if (m_rows.empty() && !(m_level.name.empty() && m_title.empty()) && !IsMostlySymbols(line))
            throw InputError("unknown key " + Quoted(key) + "; start the line with ; to make it a comment",
                             m_line);
        else
            return false;
        return true;
    }

    bool ReadSizeLine(std::string_view content)
    {
        const std::vector<std::string> words = SplitWords(content);
        if (!m_syntax.hasSizeLine || m_statedSize || words.size() != 2)
            return false;
        const auto width = ParseNumber<int>(words[0]);
        const auto height = ParseNumber<int>(words[1]);
        if (!width || !height)
            return false;
        m_statedSize = Size{*width, *height};
        m_sizeLine = m_line;
        RequireWithinLimit(*m_statedSize);
        return true;
    }

    bool ReadTitle(std::string_view line, std::string_view content)
    {
        if (!m_title.empty() || IsMostlySymbols(content))
            return false;
        m_title = Trim(line);
        return true;
    }

    bool IsMostlySymbols(std::string_view content) const
    {
        const auto symbols =
            std::ranges::count_if(content, [&](char typed) { return typed != ' ' && Meaning(typed) != 0; });
        return symbols * 2 >= std::ssize(content) - std::ranges::count(content, ' ');
    }

    void AddRow(std::string row)
    {
        if (Meaning(' ') == 0)
            std::erase(row, ' ');
        for (std::size_t i = 0; i < row.size(); ++i)
            if (Meaning(row[i]) == 0)
                throw InputError("unknown symbol " + Quoted(FirstCharacter(std::string_view(row).substr(i))) +
                                     " in column " + std::to_string(i + 1) + "; a board is made of " +
                                     Quoted(m_syntax.symbols),
                                 m_line);
        if (m_gapLine != 0)
            throw InputError("a blank line inside the board", m_gapLine);
        RequireWithinLimit({static_cast<int>(Trim(row).size()), static_cast<int>(m_rows.size()) + 1});
        m_rows.push_back(std::move(row));
        m_level.lines.push_back(m_line);
    }

    void RequireWithinLimit(Size text) const
    {
        const auto most = [](int perCell) { return kLargestSide * perCell + (perCell > 1 ? 1 : 0); };
        if (text.width > most(m_syntax.textPerCell.width) || text.height > most(m_syntax.textPerCell.height))
            throw InputError("the board is larger than the limit of 256 x 256 cells", m_line);
    }

    void Unindent()
    {
        std::size_t indent = std::string::npos;
        for (const std::string& row : m_rows)
            indent = std::min(indent, row.find_first_not_of(' '));
        for (std::string& row : m_rows)
            row.erase(0, indent);
    }

    /// The length that most rows have, so that the odd one out gets the blame.
    std::size_t CommonestWidth() const
    {
        std::map<std::size_t, int> counts;
        std::size_t commonest = m_rows.front().size();
        for (const std::string& row : m_rows)
            if (++counts[row.size()] > counts[commonest])
                commonest = row.size();
        return commonest;
    }

    void FillBoard()
    {
        const std::size_t width = CommonestWidth();
        for (std::size_t y = 0; y < m_rows.size(); ++y)
            if (m_rows[y].size() != width)
                throw InputError("this row has " + std::to_string(m_rows[y].size()) +
                                     " characters, but the others have " + std::to_string(width),
                                 m_level.lines[y]);

        const Size size{static_cast<int>(width), static_cast<int>(m_rows.size())};
        RequireWithinLimit(size);
        if (m_statedSize && *m_statedSize != size)
            throw InputError("this line says " + SizeText(*m_statedSize) + ", but the board is " +
                                 SizeText(size),
                             m_sizeLine);
        m_level.board = Grid<char>(size, ' ');
        for (const Cell cell : size.Cells())
            m_level.board[cell] =
                Meaning(m_rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)]);
    }

    const LevelSyntax& m_syntax;
    std::array<char, 256> m_meaning{};
    Level m_level;
    std::string m_title;
    std::vector<std::string> m_rows;
    std::optional<Size> m_statedSize;
    int m_line = 0;
    int m_sizeLine = 0;
    int m_gapLine = 0;
};
}

Level ReadLevel(std::string_view text, const LevelSyntax& syntax)
{
    return Reader(syntax).Read(ReplaceAll(text, "\uFEFF", ""));
}
