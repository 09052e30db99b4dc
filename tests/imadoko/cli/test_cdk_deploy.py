"""The real `cdk bootstrap` and `cdk deploy`, as a shop runs them, into an empty emulated account."""

import json
import os
import subprocess
import sys
from pathlib import Path

import boto3
import httpx
import pytest

from imadoko.cli.local import deploy, emulator, processes
from imadoko.cli.stack import emulator_environment, use_emulator
from infra.context import read_cdk_json
from tests.support.command import ROOT, imadoko, own_environment, user_environment

CDK = "aws-cdk@2.1149.0"
REGION = read_cdk_json(ROOT)["region"]


@pytest.fixture
def account(tmp_path):
    if not emulator.is_installed():
        emulator.install(tmp_path / "install.log")
    with processes.reserve() as gateway:
        port = gateway.getsockname()[1]
    with emulator.start(port, REGION, {}, tmp_path / "emulator.log") as cloud, own_environment():
        cloud.wait_until_ready()
        use_emulator(cloud.url, REGION)
        yield cloud.url


@pytest.mark.slow
def test_first_deploy_makes_a_staging_stack_that_the_commands_find(account, tmp_path):
    variables = emulator_environment(account, REGION)

    def cdk(*arguments, cwd):
        done = subprocess.run(
            ["npx", "--yes", "--prefer-offline", CDK, *arguments, "--no-notices"],
            cwd=cwd,
            env=user_environment(
                **variables,
                AWS_ENDPOINT_URL_S3=account,
                PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",  # Node from the wheel.
                UV_NO_SYNC="1",
                UV_PROJECT_ENVIRONMENT=sys.prefix,
                CDK_HOME=str(tmp_path),
                CDK_DISABLE_CLI_TELEMETRY="true",
                CDK_DISABLE_VERSION_CHECK="true",
                NPM_CONFIG_UPDATE_NOTIFIER="false",
                NPM_CONFIG_AUDIT="false",
            ),
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    cdk("bootstrap", f"aws://{deploy.ACCOUNT}/{REGION}", cwd=tmp_path)
    # The bucket's policy asks for TLS, which the emulator does not speak.
    boto3.client("s3").delete_bucket_policy(Bucket=f"cdk-{deploy.QUALIFIER}-assets-{deploy.ACCOUNT}-{REGION}")
    files = ("--output", tmp_path / "cdk.out", "--outputs-file", tmp_path / "outputs.json")
    cdk("deploy", "--require-approval", "never", *files, cwd=ROOT)

    outputs = json.loads((tmp_path / "outputs.json").read_bytes())["imadoko-staging"]
    function = boto3.client("lambda").get_function_configuration(FunctionName="imadoko-staging-orchestrator")
    assert function["Architectures"] == ["arm64"]
    imadoko("seed", "--stage", "staging", cwd=ROOT, env=variables)
    assert boto3.client("dynamodb").scan(TableName="imadoko-staging-orders")["Count"] >= 4
    found = json.loads(
        imadoko("token", "--customer", "C001", "--stage", "staging", "--json", cwd=ROOT, env=variables).stdout
    )
    assert found["api_url"] == f"{account}/_aws/execute-api/{outputs['ApiId']}/staging"
    # Its Lambdas are built for another processor, so only API Gateway's own answer can be tried here.
    assert httpx.post(f"{found['api_url']}/v1/chat", json={}, trust_env=False).status_code == 401

    missing = imadoko("token", "--customer", "C001", "--stage", "prod", cwd=ROOT, env=variables, check=False)
    assert missing.stderr.startswith(f"Error: There is no deployed stack imadoko-prod in {REGION}.")
