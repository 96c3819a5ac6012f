#pragma once

#include <QWidget>

class QToolButton;

namespace orrery {

/// A titled part of a panel that folds away. The user's settings keep whether it is open, under its object name.
class Section : public QWidget {
    Q_OBJECT

public:
    /// A minor one holds what is seldom changed. It has a quiet title, and starts folded.
    enum class Rank { Major, Minor };

    Section(const QString& key, const QString& title, QWidget* body, QWidget* beside = nullptr,
            Rank rank = Rank::Major);

    void setTitle(const QString& title);
    void setOpen(bool open);
    QWidget* body() const { return body_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString settingsKey() const;
    void showAsLeft();

    QToolButton* toggle_;
    QWidget* body_;
    Rank rank_;
};

} // namespace orrery
