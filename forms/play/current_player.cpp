#include "forms/play/current_player.h"

#include "db/renaming.h"

PlayerName CurrentPlayer::NameIn(const std::string& setting, const PlayerName& otherwise) const
{
    try
    {
        return PlayerName(m_settings.Get(setting).value_or(otherwise.Text()));
    }
    catch (const InputError&)
    {
        return otherwise;
    }
}

void CurrentPlayer::GiveName(const PlayerName& player)
{
    if (IsGuest())
        return Rename(player);
    SwitchTo(player);
    m_settings.Flush();
}

void CurrentPlayer::Rename(const PlayerName& name)
{
    RenamePlayer(m_database, Name(), name);
    SwitchTo(name);
    m_settings.Flush();  // or after a crash the old name would come back, with nothing
}

void CurrentPlayer::CallGuest(const PlayerName& guest)
{
    if (!IsGuest() || guest.Text() == Guest().Text())
        return;
    RenamePlayer(m_database, Guest(), guest);
    SwitchTo(guest);
    m_settings.Set("guest", guest.Text());
    m_settings.Flush();
}
