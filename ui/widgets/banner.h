#pragma once

#include <QFrame>

class QLabel;

namespace orrery {

/// A strip above the panes for a project's notes, or for what was wrong with a file. It stays until it is closed.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Note, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// An empty text hides it.
    void say(Tone tone, const QString& text);
    QString text() const;
    Tone tone() const { return tone_; }

private:
    QLabel* label_;
    Tone tone_ = Tone::Note;
};

} // namespace orrery
