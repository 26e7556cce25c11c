apiVersion: v2
name: assessment-queue
description: Works out student-aid awards as BPMN workflows. It needs a PostgreSQL of your own.
version: 0.3.0
appVersion: 0.3.0
kubeVersion: '>=1.27.0-0'
