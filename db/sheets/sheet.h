// Rows of text under headings. The window, the printer, the clipboard and the console all show this.
#pragma once

#include "games/core/support/message.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

/// Whether a sheet's headings are the keys that scripts read, or words to translate.
enum class Headings : std::uint8_t
{
    Keys,
    Words
};

inline Message HeadingFor(Headings headings, const char* key, const Message& words)
{
    return headings == Headings::Keys ? Verbatim(key) : words;
}

/// Its first two columns are the rank and the name. A row's index is its place before any sorting.
class Sheet
{
public:
    static constexpr std::size_t kNameColumn = 1;

    struct Column
    {
        Message heading;
        std::function<Message(std::size_t index)> text;
        /// What it sorts by. Without either, that is its text.
        std::function<std::int64_t(std::size_t index)> number;
        std::function<std::string(std::size_t index)> sortText;
        bool isFigure = false;  ///< It is set flush right.
    };

    /// A column of whole numbers.
    static Column Figures(Message heading, const std::function<std::int64_t(std::size_t index)>& number);

    Sheet(Message title, std::size_t rows);
    void AddColumn(Column column) { m_columns.push_back(std::move(column)); }
    /// A paragraph that says how to read the sheet.
    void AddNote(Message note) { m_notes.push_back(std::move(note)); }

    const Message& Title() const { return m_title; }
    const std::vector<Message>& Notes() const { return m_notes; }
    std::size_t ColumnCount() const { return m_columns.size(); }
    const Message& Heading(std::size_t column) const { return m_columns[column].heading; }
    /// These two are in English unless a language is given.
    std::vector<std::string> Headings(const Language& language = {}) const;
    std::vector<std::string> Cells(std::size_t row, const Language& language = {}) const;
    bool IsNumeric(std::size_t column) const { return m_columns[column].isFigure; }

    std::size_t RowCount() const { return m_order.size(); }
    std::size_t IndexOf(std::size_t row) const { return m_order[row]; }
    Message Text(std::size_t row, std::size_t column) const { return m_columns[column].text(m_order[row]); }
    /// Of a column that has numbers.
    std::int64_t Number(std::size_t row, std::size_t column) const
    {
        return m_columns[column].number(m_order[row]);
    }
    /// The column's text with the most bytes, for measuring. It looks at no more rows than that.
    std::string LongestText(std::size_t column, const Language& language,
                            std::size_t mostRows = SIZE_MAX) const;

    /// Equal rows stay in order of rank.
    void SortBy(std::size_t column, bool ascending, const Language& language = {});

private:
    Message m_title;
    std::vector<Message> m_notes;
    std::vector<Column> m_columns;
    std::vector<std::size_t> m_order;
};
