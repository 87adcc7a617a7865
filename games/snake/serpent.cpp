#include "games/snake/serpent.h"

namespace snake
{
Serpent::Serpent(Size desert, Cell head, Direction heading)
    : m_steering(heading), m_body{head, head + Opposite(heading)}, m_isBody(desert, false),
      m_lastTail(m_body.back())
{
    for (const Cell cell : m_body)
        m_isBody[cell] = true;
}

void Serpent::MoveTo(Cell next)
{
    m_isAtStart = false;
    m_lastTail = m_body.back();
    if (m_growth > 0)
        --m_growth;
    else
    {
        m_isBody[m_body.back()] = false;
        m_body.pop_back();
    }
    m_body.push_front(next);
    m_isBody[next] = true;
}

void Serpent::Stop(Crash crash)
{
    m_isAtStart = false;
    m_lastTail = m_body.back();
    m_crash = crash;
}
}
