#include "games/core/levels/level_reader.h"

#include "games/core/levels/board_rows.h"
#include "games/core/support/text.h"

#include <set>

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
    const std::size_t length = line.size();
    line.erase(line.find_last_not_of(" \f\v") + 1);
    line.resize(length, ' ');
    return line;
}

class Reader
{
public:
    explicit Reader(const LevelSyntax& syntax) : m_syntax(syntax), m_rows(syntax) {}

    Level Read(std::string_view text)
    {
        for (const std::string& line : SplitLines(text))
        {
            ++m_line;
            ReadLine(line);
        }
        if (m_rows.IsEmpty())
            throw InputError(Message("the file holds no board"), std::max(m_line, 1));
        if (m_level.name.empty())
            m_level.name = m_title;
        m_rows.Fill(m_level, m_statedSize ? static_cast<std::size_t>(std::max(m_statedSize->width, 0)) : 0);
        if (const Size size = m_level.board.GetSize(); m_statedSize && *m_statedSize != size)
            throw InputError(
                Message("this line says %s, but the board is %s", SizeText(*m_statedSize), SizeText(size)),
                m_sizeLine);
        return std::move(m_level);
    }

private:
    void ReadLine(const std::string& line)
    {
        if (line.find('\0') != std::string::npos)
            throw InputError(Message("this is not a text file"), m_line);
        const std::string plain = Plain(line);
        const std::string_view content = Trim(plain);
        if (content.empty())
            m_rows.Add(plain, m_line);
        else if (content.starts_with(';'))
            m_level.comments.emplace_back(Trim(line.substr(line.find(';') + 1)));
        else if (!ReadField(line) &&
                 !(m_rows.IsEmpty() && (ReadSizeLine(content) || ReadTitle(line, content))))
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
        else if (m_rows.IsEmpty() && !(m_level.name.empty() && m_title.empty()) &&
                 !m_rows.IsMostlySymbols(line))
            throw InputError(
                Message("unknown key %s; start the line with ; to make it a comment", Quoted(key)), m_line);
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
        m_rows.RequireWithinLimit(*m_statedSize, m_line);
        return true;
    }

    bool ReadTitle(std::string_view line, std::string_view content)
    {
        if (!m_title.empty() || m_rows.IsMostlySymbols(content))
            return false;
        m_title = Trim(line);
        m_titleLine = m_line;
        return true;
    }

    void AddRow(const std::string& row)
    {
        if (m_rows.IsEmpty() && TitleIsRowAbove(Trim(row)))
            m_rows.RequireSymbols(m_title, m_titleLine);
        m_rows.Add(row, m_line);
    }

    /// Whether what was taken for a title is really the board's first row, in the wrong symbols.
    bool TitleIsRowAbove(std::string_view row) const
    {
        const std::size_t kinds = std::set(m_title.begin(), m_title.end()).size();
        return m_titleLine + 1 == m_line && m_title.size() == row.size() &&
               (!m_rows.HasOnlySymbols(row) || 3 * kinds <= m_title.size());
    }

    const LevelSyntax& m_syntax;
    BoardRows m_rows;
    Level m_level;
    std::string m_title;
    std::optional<Size> m_statedSize;
    int m_line = 0;
    int m_titleLine = 0;
    int m_sizeLine = 0;
};
}

Level ReadLevel(std::string_view text, const LevelSyntax& syntax)
{
    return Reader(syntax).Read(ReplaceAll(text, "\uFEFF", ""));
}
