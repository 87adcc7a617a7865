#include "db/sheets/sheet.h"

#include "db/player_name.h"

#include <algorithm>
#include <numeric>

namespace
{
/// Sorting the keys beside their rows' indexes keeps the comparisons in the processor's cache.
template <class KeyOf>
std::vector<std::size_t> OrderBy(std::size_t rows, bool ascending, const KeyOf& keyOf)
{
    std::vector<std::pair<decltype(keyOf(0)), std::size_t>> keyed;
    keyed.reserve(rows);
    for (std::size_t index = 0; index < rows; ++index)
        keyed.emplace_back(keyOf(index), index);
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        return ascending ? a.first < b.first : b.first < a.first;
    });

    std::vector<std::size_t> order(rows);
    std::ranges::transform(keyed, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}
}

Sheet::Column Sheet::Figures(Message heading, const std::function<std::int64_t(std::size_t)>& number)
{
    return {.heading = std::move(heading),
            .text = [number](std::size_t index) { return Decimal(number(index)); },
            .number = number,
            .isFigure = true};
}

Sheet::Sheet(Message title, std::size_t rows) : m_title(std::move(title)), m_order(rows)
{
    std::iota(m_order.begin(), m_order.end(), 0);
}

std::vector<std::string> Sheet::Headings(const Language& language) const
{
    std::vector<std::string> headings(ColumnCount());
    std::ranges::transform(m_columns, headings.begin(),
                           [&](const Column& column) { return column.heading.In(language); });
    return headings;
}

std::vector<std::string> Sheet::Cells(std::size_t row, const Language& language) const
{
    std::vector<std::string> cells(ColumnCount());
    for (std::size_t column = 0; column < cells.size(); ++column)
        cells[column] = Text(row, column).In(language);
    return cells;
}

std::string Sheet::LongestText(std::size_t column, const Language& language, std::size_t mostRows) const
{
    std::string longest;
    for (std::size_t row = 0; row < std::min(RowCount(), mostRows); ++row)
        if (std::string text = Text(row, column).In(language); text.size() > longest.size())
            longest = std::move(text);
    return longest;
}

void Sheet::SortBy(std::size_t column, bool ascending, const Language& language)
{
    const Column& by = m_columns[column];
    if (by.number)
    {
        m_order = OrderBy(RowCount(), ascending, by.number);
        return;
    }
    const std::string ownLetters = language.OwnLetters();
    std::vector<std::string> texts(RowCount());
    for (std::size_t index = 0; index < texts.size(); ++index)
        texts[index] = SortKeyOf(by.sortText ? by.sortText(index) : by.text(index).In(language), ownLetters);
    m_order =
        OrderBy(RowCount(), ascending, [&](std::size_t index) { return std::string_view(texts[index]); });
}
