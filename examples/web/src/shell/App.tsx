import { ActionIcon, Alert, Button, CopyButton, MantineProvider, Tabs } from "@mantine/core";
import { useColorScheme, useDocumentTitle } from "@mantine/hooks";
import { useState } from "react";

import { CheckIcon, LinkIcon, MoonIcon, SunIcon, WarningIcon } from "../ui/icons";
import { colors, theme } from "./theme";
import { useAddress } from "./useAddress";
import type { Tab } from "./view";

export function App({ tabs }: { tabs: Tab[] }) {
  const { tab, view, question, broken, edit, openTab, openView } = useAddress(tabs);
  const preferred = useColorScheme("light", { getInitialValueInEffect: false });
  const [chosen, choose] = useState<"light" | "dark">();
  const scheme = chosen ?? preferred;
  const otherScheme = scheme === "dark" ? "light" : "dark";
  useDocumentTitle(`${view.title} · Oddsmith`);

  return (
    <MantineProvider theme={theme} cssVariablesResolver={colors} forceColorScheme={scheme}>
      <Tabs
        unstyled
        className="page"
        value={tab.id}
        onChange={(id) => openTab(tabs.find((tab) => tab.id === id)!)}
      >
        <header className="masthead">
          <div className="brand">
            <img src="./logo.svg" alt="" width={28} height={28} />
            Oddsmith
          </div>
          <Tabs.List className="games" aria-label="Game">
            {tabs.map(({ id, label, icon }) => (
              <Tabs.Tab key={id} value={id} leftSection={icon}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <div className="tools">
            <CopyLink />
            <ActionIcon
              variant="default"
              size={36}
              aria-label={`Switch to ${otherScheme} colours`}
              onClick={() => choose(otherScheme)}
            >
              {scheme === "dark" ? <SunIcon size={18} /> : <MoonIcon size={18} />}
            </ActionIcon>
          </div>
        </header>

        <main>
          <Tabs.Panel value={tab.id}>
            <Tabs
              unstyled
              value={view.id}
              onChange={(id) => openView(tab.views.find((view) => view.id === id)!)}
            >
              <div className="heading">
                <div>
                  <h1>{view.title}</h1>
                  <p>{view.lead}</p>
                </div>
                <Tabs.List className="views" aria-label={`${tab.label} tools`}>
                  {tab.views.map(({ id, label }) => (
                    <Tabs.Tab key={id} value={id}>
                      {label}
                    </Tabs.Tab>
                  ))}
                </Tabs.List>
              </div>
              <Tabs.Panel value={view.id}>
                {broken && (
                  <Alert className="broken" icon={<WarningIcon size={20} />}>
                    This link could not be read; it may have been cut short. Here is an example
                    instead.
                  </Alert>
                )}
                <view.Body question={question} onChange={edit} />
              </Tabs.Panel>
            </Tabs>
          </Tabs.Panel>
        </main>

        <footer>
          Everything is worked out in your browser: nothing is sent, and nothing is stored. Oddsmith
          is not affiliated with the makers of these games.
        </footer>
      </Tabs>
    </MantineProvider>
  );
}

function CopyLink() {
  return (
    <CopyButton value={location.href}>
      {({ copied, copy }) => (
        <Button
          variant="default"
          leftSection={copied ? <CheckIcon size={16} /> : <LinkIcon size={16} />}
          onClick={copy}
        >
          {copied ? "Copied" : "Copy link"}
        </Button>
      )}
    </CopyButton>
  );
}
