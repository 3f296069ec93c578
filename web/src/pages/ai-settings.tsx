import type { ReactElement } from "react";
import { aiTools } from "../../../db/model/ai-vocabulary";
import { valuesOf } from "../../../db/model/vocabulary";
import { ProviderForm } from "../features/ai/provider-form";
import { LimitsForm, PromptForm } from "../features/ai/setting-forms";
import { useAiSettings } from "../features/ai/settings-api";
import { WhenLoaded } from "../kit/action";
import { Page, PageBody } from "../kit/page";
import { SettingGroup } from "../ui/settings";

export function AiSettingsPage(): ReactElement {
  return (
    <Page title="AI Settings" parent={{ label: "AI Tools", to: "/ai" }}>
      <PageBody>
        <WhenLoaded query={useAiSettings()} what="the settings">
          {(settings) => (
            <>
              <SettingGroup
                title="Provider"
                text="It is sent each brief, with the client's guidelines and approved posts."
              >
                <ProviderForm settings={settings} />
              </SettingGroup>
              <SettingGroup title="Limits" text="For the whole workspace.">
                <LimitsForm settings={settings} />
              </SettingGroup>
              <SettingGroup
                title="Prompts"
                text="What each prompt opens with. Revel adds the client, the task and the form of the reply."
              >
                {valuesOf(aiTools).map((tool) => (
                  <PromptForm key={tool} tool={tool} settings={settings} />
                ))}
              </SettingGroup>
            </>
          )}
        </WhenLoaded>
      </PageBody>
    </Page>
  );
}
