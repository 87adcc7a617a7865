// A rider's boost: charged by riding beside a trail, and spent on a second cell in each step.
#pragma once

#include <algorithm>

namespace tron
{
class Boost
{
public:
    /// Each cell that is ridden beside a trail adds one to the charge, and each further cell of a boost takes
    /// one.
    static constexpr int kFull = 12;

    int Charge() const { return m_charge; }
    bool IsReady() const { return m_charge > 0; }
    bool IsOn() const { return m_isOn; }

    void Start() { m_isOn = IsReady(); }
    void Stop() { m_isOn = false; }
    void Gain() { m_charge = std::min(m_charge + (m_isOn ? 0 : 1), kFull); }
    void Spend()
    {
        --m_charge;
        m_isOn = IsReady();
    }

private:
    int m_charge = kFull / 2;
    bool m_isOn = false;
};
}
