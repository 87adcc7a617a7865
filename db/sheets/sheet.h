// Rows of text under headings. The window, the printer, the clipboard and the console all show this.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

/// Its first two columns are the rank and the name. A row's index is its place before any sorting.
class Sheet
{
public:
    static constexpr std::size_t kNameColumn = 1;

    struct Column
    {
        std::string heading;
        std::function<std::string(std::size_t index)> text;
        /// What it sorts by. Without either, that is the text.
        std::function<std::int64_t(std::size_t index)> number;
        std::function<std::string(std::size_t index)> sortText;
        bool isFigure = false;  ///< It is set flush right.
    };

    /// A column of whole numbers.
    static Column Figures(std::string heading, const std::function<std::int64_t(std::size_t index)>& number);

    Sheet(std::string title, std::size_t rows);
    void AddColumn(Column column) { m_columns.push_back(std::move(column)); }
    /// A paragraph that says how to read the sheet.
    void AddNote(std::string note) { m_notes.push_back(std::move(note)); }

    const std::string& Title() const { return m_title; }
    const std::vector<std::string>& Notes() const { return m_notes; }
    std::size_t ColumnCount() const { return m_columns.size(); }
    const std::string& Heading(std::size_t column) const { return m_columns[column].heading; }
    std::vector<std::string> Headings() const;
    bool IsNumeric(std::size_t column) const { return m_columns[column].isFigure; }

    std::size_t RowCount() const { return m_order.size(); }
    std::size_t IndexOf(std::size_t row) const { return m_order[row]; }
    std::string Text(std::size_t row, std::size_t column) const
    {
        return m_columns[column].text(m_order[row]);
    }
    std::vector<std::string> Cells(std::size_t row) const;
    /// Of a column that has numbers.
    std::int64_t Number(std::size_t row, std::size_t column) const
    {
        return m_columns[column].number(m_order[row]);
    }
    /// The column's text with the most bytes, for measuring. It looks at no more rows than that.
    std::string LongestText(std::size_t column, std::size_t mostRows = SIZE_MAX) const;

    /// Equal rows stay in order of rank.
    void SortBy(std::size_t column, bool ascending);

private:
    std::string m_title;
    std::vector<std::string> m_notes;
    std::vector<Column> m_columns;
    std::vector<std::size_t> m_order;
};

/// The ranks of totals that are in order, the highest first. Equal ones share a rank: 1, 2, 2, 4.
std::vector<std::int64_t> SharedRanks(const std::vector<std::int64_t>& totals);
