// Lockdowns and closed borders, and what they cost in trust and income.
#pragma once

#include "games/cure/response/response_balance.h"

namespace cure
{
enum class Order : std::uint8_t
{
    Lockdown,
    ClosedBorders
};

inline constexpr std::array kOrders{Order::Lockdown, Order::ClosedBorders};

/// What orders cost each day.
struct Price
{
    std::int64_t trust = 0;   ///< In thousandths of a point.
    std::int64_t income = 0;  ///< The thousandths that are lost.
};

class Orders
{
public:
    /// In thousandths of a point. Below the second, ever fewer people obey.
    static constexpr std::int64_t kFullTrust = 100'000;
    static constexpr std::int64_t kObeyedTrust = 50'000;

    Orders() = default;
    Orders(const World& world, const OrderNumbers& numbers);

    bool Stands(Order order, std::size_t country) const
    {
        return m_countries[country].stands.at(static_cast<std::size_t>(order));
    }
    Price PriceOf(Order order, std::size_t country) const;
    std::optional<int> Leak() const { return m_numbers.leak; }
    const Price& Total() const { return m_total; }

    std::int64_t Trust() const { return m_trust; }
    /// By how much it changes each day.
    std::int64_t Trend() const { return m_numbers.recovery - m_total.trust; }

    /// The thousandths of people who obey, if today's orders stand for that long.
    std::int64_t Obedience(int daysAhead) const;

    /// The thousandths of contacts that a lockdown then leaves.
    std::int64_t ContactsInLockdown(int daysAhead) const
    {
        return 1000 - Percent(Obedience(daysAhead), m_cut);
    }

    /// Returns whether that changed anything.
    bool Set(Order order, std::size_t country, bool stands);
    void Equip(const Effects& effects);
    void PassDay() { AddTrust(Trend()); }
    void Reward() { AddTrust(m_numbers.reward); }
    void AddTrust(std::int64_t change)
    {
        m_trust = std::clamp<std::int64_t>(m_trust + change, 0, kFullTrust);
    }

private:
    struct InCountry
    {
        std::int64_t share = 0;  ///< In thousandths of all people.
        std::array<bool, kOrders.size()> stands{};
    };

    void AddUp();

    OrderNumbers m_numbers;
    int m_relief = 0;        ///< In percent.
    std::int64_t m_cut = 0;  ///< The percent of contacts that a lockdown cuts, if all obey.
    std::int64_t m_trust = 0;
    std::vector<InCountry> m_countries;
    Price m_total;
};
}
