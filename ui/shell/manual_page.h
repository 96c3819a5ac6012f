#pragma once

#include <QTextBrowser>

namespace orrery {

/// Shows one file of the built-in manual. Files are named as in docs/.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    static QString sourceOf(const QString& file);
    /// In the text as it is shown, and in any letter case.
    static bool holds(const QString& file, const QString& words);

    void open(const QString& file);
    /// Highlights every place with these words, and shows the first.
    void mark(const QString& words);
    void showNextMark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void styleBlocks();
    void styleTables();

    QString file_;
    QString marked_;
};

} // namespace orrery
